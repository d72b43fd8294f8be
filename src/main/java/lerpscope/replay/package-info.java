/** Draws a recording's own ticks again, correctly or under any bug. */
@NullMarked
package lerpscope.replay;

import org.jspecify.annotations.NullMarked;
