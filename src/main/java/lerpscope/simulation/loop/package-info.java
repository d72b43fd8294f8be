/** The game loop: when each frame is drawn, and which ticks it runs. */
@NullMarked
package lerpscope.simulation.loop;

import org.jspecify.annotations.NullMarked;
