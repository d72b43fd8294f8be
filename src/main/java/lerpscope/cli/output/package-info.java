/** What a command prints, as text or JSON, and what it exits with. */
@NullMarked
package lerpscope.cli.output;

import org.jspecify.annotations.NullMarked;
