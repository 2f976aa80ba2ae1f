// A reporter is the one thing that Vitest's command line can add to a configuration. This one adds a set-up file.
import { addSupportFile } from './vitest-projects.mjs';

export default class {
  onInit(vitest) {
    for (const project of vitest.projects) {
      if (project.config.browser?.enabled) continue;
      project.config.setupFiles = [addSupportFile(project, 'vitest-trace.mjs'), ...project.config.setupFiles];
    }
  }
}
