/** The flags that several commands share, and what they are turned into. */
@NullMarked
package lerpscope.cli.options;

import org.jspecify.annotations.NullMarked;
