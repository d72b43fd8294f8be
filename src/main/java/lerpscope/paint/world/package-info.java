/** The view of the world: actors on a grid, with their ghosts and trails. */
@NullMarked
package lerpscope.paint.world;

import org.jspecify.annotations.NullMarked;
