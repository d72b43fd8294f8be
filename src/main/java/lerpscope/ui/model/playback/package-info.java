/** The playhead, and the pace at which it moves. */
@NullMarked
package lerpscope.ui.model.playback;

import org.jspecify.annotations.NullMarked;
