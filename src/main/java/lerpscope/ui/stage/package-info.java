/** The middle of the window: the two sides, the charts and the sweep. */
@NullMarked
package lerpscope.ui.stage;

import org.jspecify.annotations.NullMarked;
