/** What reaches the player: where an actor is on the screen, and how it shakes there. */
@NullMarked
package lerpscope.analysis.screen;

import org.jspecify.annotations.NullMarked;
