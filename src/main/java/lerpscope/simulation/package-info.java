/** The simulated game: its world, and the loop that runs it. */
@NullMarked
package lerpscope.simulation;

import org.jspecify.annotations.NullMarked;
