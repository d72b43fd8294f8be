/** The commands. Nothing else prints. */
@NullMarked
package lerpscope.cli;

import org.jspecify.annotations.NullMarked;
