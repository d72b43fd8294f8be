/** The correct clocks, which give each frame its α. */
@NullMarked
package lerpscope.presentation.clock;

import org.jspecify.annotations.NullMarked;
