import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT } from './process.js';

/** `.ci/install` fetches what this POM needs. */
export const POM = readFileSync(join(PROJECT, '.ci/maven/pom.xml'), 'utf8');

export const GRADLE_BUILD = `plugins { id 'java' }
repositories { mavenCentral() }
dependencies {
  testImplementation 'org.junit.jupiter:junit-jupiter:5.10.2'
  testRuntimeOnly 'org.junit.platform:junit-platform-launcher'
}
test { useJUnitPlatform() }
`;
