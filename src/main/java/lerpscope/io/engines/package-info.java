/** The engines whose games can be recorded. */
@NullMarked
package lerpscope.io.engines;

import org.jspecify.annotations.NullMarked;
