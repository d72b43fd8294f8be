/** The window's state and behaviour. Nothing here sees a control, so all of it runs without a window. */
@NullMarked
package lerpscope.ui.model;

import org.jspecify.annotations.NullMarked;
