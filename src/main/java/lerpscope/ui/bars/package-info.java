/** The bars along the top and the bottom of the window. */
@NullMarked
package lerpscope.ui.bars;

import org.jspecify.annotations.NullMarked;
