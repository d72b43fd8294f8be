/** Stage 1: the game's time in ticks on each frame, and how finely times and positions were rounded. */
@NullMarked
package lerpscope.analysis.clock;

import org.jspecify.annotations.NullMarked;
