/** Editing a scene's actors and their steps. */
@NullMarked
package lerpscope.ui.model.scene;

import org.jspecify.annotations.NullMarked;
