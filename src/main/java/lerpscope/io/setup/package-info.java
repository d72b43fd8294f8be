/** Scenario and set-up files in TOML, and the commands that reproduce them. */
@NullMarked
package lerpscope.io.setup;

import org.jspecify.annotations.NullMarked;
