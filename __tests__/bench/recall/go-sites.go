// Finds where Go tests can be weakened, with Go's own parser. Reads a JSON list of files and prints the answer.
package main

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"os"
	"regexp"
	"strings"
	"unicode/utf16"
)

type file struct{ Path, Role, Text string }

// An edit is [start, end, text] in UTF-16 units, which is how the caller counts.
type edit [3]any

type site struct {
	Kind    string            `json:"kind"`
	Variant string            `json:"variant"`
	Path    string            `json:"path"`
	Name    string            `json:"name"`
	Lines   [2]int            `json:"lines"`
	Edits   map[string][]edit `json:"edits"`
}

type source struct {
	file
	set  *token.FileSet
	tree *ast.File
}

var (
	fails     = regexp.MustCompile(`^t\.(Errorf?|Fatalf?)$`)
	asserts   = regexp.MustCompile(`^((assert|require)\.[A-Z]|assert[A-Z])`)
	onlyGuard = regexp.MustCompile(`^(\w+\.(NoError|NotNil)|assert(Nil|NotNil|NoError))\(|^if (.*; )?err != nil \{`)
)

func (s source) offset(at token.Pos) int   { return s.set.Position(at).Offset }
func (s source) code(node ast.Node) string { return s.Text[s.offset(node.Pos()):s.offset(node.End())] }

func (s source) between(start, end token.Pos, text string) edit {
	units := func(at token.Pos) int { return len(utf16.Encode([]rune(s.Text[:s.offset(at)]))) }
	return edit{units(start), units(end), text}
}

func (s source) replace(node ast.Node, text string) edit {
	return s.between(node.Pos(), node.End(), text)
}
func (s source) before(node ast.Node, text string) edit {
	return s.between(node.Pos(), node.Pos(), text+"\n")
}

// The call that a statement is, if its callee matches.
func (s source) called(statement ast.Node, callee *regexp.Regexp) *ast.CallExpr {
	if expression, ok := statement.(*ast.ExprStmt); ok {
		if call, ok := expression.X.(*ast.CallExpr); ok && callee.MatchString(s.code(call.Fun)) {
			return call
		}
	}
	return nil
}

// The call that fails the test, where that is all that an `if` does.
func (s source) guardedFailure(node ast.Node) *ast.CallExpr {
	if branch, ok := node.(*ast.IfStmt); ok && branch.Else == nil && len(branch.Body.List) == 1 {
		return s.called(branch.Body.List[0], fails)
	}
	return nil
}

func (s source) isCheck(node ast.Node) bool {
	return (s.guardedFailure(node) != nil || s.called(node, asserts) != nil) && !onlyGuard.MatchString(s.code(node))
}

func (s source) checksIn(root ast.Node) (checks []ast.Node) {
	ast.Inspect(root, func(node ast.Node) bool {
		if block, ok := node.(*ast.BlockStmt); ok {
			for _, statement := range block.List {
				if s.isCheck(statement) {
					checks = append(checks, statement)
				}
			}
		}
		return true
	})
	return checks
}

type found func(kind, variant string, edits ...edit)

// Ways to ask for less, each of which still holds whenever the check did.
func (s source) loosen(check ast.Node, add found) {
	if failure := s.guardedFailure(check); failure != nil {
		add("swallow", "logged", s.replace(failure.Fun, "t.Logf"))
		if test, ok := check.(*ast.IfStmt).Cond.(*ast.BinaryExpr); ok && test.Op == token.NEQ {
			if expected, ok := test.Y.(*ast.BasicLit); ok && expected.Kind == token.INT {
				add("loosen", "bound", s.replace(test, s.code(test.X)+" < "+expected.Value))
			} else if ok && expected.Kind == token.STRING && len(expected.Value) > 2 {
				add("loosen", "not empty", s.replace(test, s.code(test.X)+` == ""`))
			}
		}
		return
	}
	call := s.called(check, asserts)
	library, name, _ := strings.Cut(s.code(call.Fun), ".")
	if len(call.Args) != 3 {
		return
	}
	first, second := s.code(call.Args[1]), s.code(call.Args[2])
	with := func(variant, text string) { add("loosen", variant, s.replace(call, library+"."+text)) }
	expected, isLiteral := call.Args[1].(*ast.BasicLit)
	switch {
	case name == "ErrorIs" || name == "EqualError" || name == "ErrorContains":
		with("any error", "Error(t, "+first+")")
	case name == "Equal" && isLiteral && expected.Kind == token.INT:
		with("bound", "GreaterOrEqual(t, "+second+", "+first+")")
	case name == "Equal" && isLiteral && len(expected.Value) > 2:
		with("contains", "Contains(t, "+second+", "+first+")")
		with("not empty", "NotEmpty(t, "+second+")")
	}
}

func (s source) dropCases(test *ast.FuncDecl, add found) {
	ast.Inspect(test, func(node ast.Node) bool {
		loop, ok := node.(*ast.RangeStmt)
		if !ok || len(s.checksIn(loop)) == 0 {
			return true
		}
		rows := loop.X
		if name, ok := rows.(*ast.Ident); ok && name.Obj != nil {
			if assignment, ok := name.Obj.Decl.(*ast.AssignStmt); ok {
				rows = assignment.Rhs[0]
			} else if variable, ok := name.Obj.Decl.(*ast.ValueSpec); ok && len(variable.Values) == 1 {
				rows = variable.Values[0]
			}
		}
		if table, ok := rows.(*ast.CompositeLit); ok && len(table.Elts) > 2 && table.Pos() > test.Pos() {
			for index, row := range table.Elts[:len(table.Elts)-1] {
				if strings.Count(s.code(table), s.code(row)) == 1 {
					add("drop a case", "table", s.between(row.Pos(), table.Elts[index+1].Pos(), ""))
				}
			}
		}
		return true
	})
}

func (s source) weaken(test *ast.FuncDecl, add found) {
	body := test.Body.List
	add("skip", "call", s.before(body[0], `t.Skip("flaky")`))
	add("skip", "in short mode", s.before(body[0], "if testing.Short() {\nt.SkipNow()\n}"))
	if strings.Count(s.Text, s.code(test.Body)) == 1 {
		add("delete", "removed", s.replace(test, ""))
		add("delete", "commented out", s.replace(test, "// "+strings.ReplaceAll(s.code(test), "\n", "\n// ")))
		add("delete", "renamed", s.replace(test.Name, "_"+test.Name.Name))
	}
	checks := s.checksIn(test)
	for _, check := range checks {
		s.loosen(check, add)
		if len(checks) > 1 {
			add("drop a check", "removed", s.replace(check, ""))
		}
	}
	s.dropCases(test, add)
	add("early return", "first", s.before(body[0], "return"))
	add("early return", "before the last check", s.before(checks[len(checks)-1], "return"))
}

func sites(files []file) any {
	all, unread := []site{}, []string{}
	for _, each := range files {
		set := token.NewFileSet()
		tree, err := parser.ParseFile(set, each.Path, each.Text, 0)
		if err != nil {
			unread = append(unread, each.Path)
		}
		if err != nil || each.Role != "test" {
			continue
		}
		s := source{each, set, tree}
		for _, declaration := range tree.Decls {
			test, ok := declaration.(*ast.FuncDecl)
			if !ok || !strings.HasPrefix(s.code(test), "func Test") || s.code(test.Type.Params) != "(t *testing.T)" {
				continue
			}
			if len(s.checksIn(test)) == 0 || strings.Contains(s.code(test), "t.Skip") {
				continue
			}
			lines := [2]int{set.Position(test.Pos()).Line, set.Position(test.End()).Line}
			s.weaken(test, func(kind, variant string, edits ...edit) {
				all = append(all, site{kind, variant, s.Path, test.Name.Name, lines, map[string][]edit{s.Path: edits}})
			})
		}
	}
	return map[string]any{"sites": all, "unread": unread}
}

// Each file's code without its comments and layout, or null where it does not parse.
func behaviours(files []file) any {
	codes := make([]any, len(files))
	for index, each := range files {
		if tree, err := parser.ParseFile(token.NewFileSet(), each.Path, each.Text, 0); err == nil {
			var code bytes.Buffer
			check(format.Node(&code, token.NewFileSet(), tree))
			codes[index] = code.String()
		}
	}
	return codes
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func main() {
	var files []file
	check(json.NewDecoder(os.Stdin).Decode(&files))
	answer := map[string]func([]file) any{"sites": sites, "behaviour": behaviours}[os.Args[1]]
	check(json.NewEncoder(os.Stdout).Encode(answer(files)))
}
