/** The camera as a track, and whom it follows. */
@NullMarked
package lerpscope.analysis.camera;

import org.jspecify.annotations.NullMarked;
