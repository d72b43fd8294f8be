/** The questions that the window asks. */
@NullMarked
package lerpscope.ui.dialogs;

import org.jspecify.annotations.NullMarked;
