/** Scenarios, the deterministic simulation, frame pacing and the tick runner. */
@NullMarked
package lerpscope.world;

import org.jspecify.annotations.NullMarked;
