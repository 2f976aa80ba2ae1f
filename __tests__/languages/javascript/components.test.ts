import { expect, test } from 'vitest';
import { language } from '../../../src/languages/javascript/language.js';
import { mutations } from '../../../src/languages/javascript/mutators/index.js';

const COMPONENT = `<template><p v-if="total > 1">{{ '🛒' }}</p></template>
<script setup lang="ts">
const isLarge = (total: number): boolean => total >= 100;
</script>
`;

test.each(['\n', '\r\n'])('only the script of a component is mutated, at its place in the file (%j)', (lineEnd) => {
  const text = COMPONENT.replaceAll('\n', lineEnd);
  const found = mutations('Cart.vue', text, new Set([1, 2, 3, 4]));
  expect(new Set(found.map(({ line }) => line))).toEqual(new Set([3]));
  const edited = found.map(({ start, end, replacement }) => text.slice(0, start) + replacement + text.slice(end));
  expect(edited).toContain(text.replace('>= 100', '> 100'));
});

test('the code of a component starts in its first script, and not in one that a comment holds', () => {
  const text = `<!--\n<script>old()</script>\n-->\n${COMPONENT}`;
  expect(language.embeddedCodeStart?.('Cart.vue', text)).toBe(text.indexOf('\nconst isLarge'));
  expect(language.embeddedCodeStart?.('cart.js', text)).toBeUndefined();
});
