/** Edits to a scene. Each makes a new scenario that a set-up file can hold, or refuses with a reason. */
@NullMarked
package lerpscope.setup.scene;

import org.jspecify.annotations.NullMarked;
