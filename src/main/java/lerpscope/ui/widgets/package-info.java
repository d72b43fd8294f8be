/** The parts that every panel is built from. */
@NullMarked
package lerpscope.ui.widgets;

import org.jspecify.annotations.NullMarked;
