/** Where the camera is on each frame. */
@NullMarked
package lerpscope.presentation.camera;

import org.jspecify.annotations.NullMarked;
