/** Scenarios, and the deterministic simulation that turns them into ticks. */
@NullMarked
package lerpscope.simulation.world;

import org.jspecify.annotations.NullMarked;
