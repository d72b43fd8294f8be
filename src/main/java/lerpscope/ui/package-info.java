/** The window: how it starts, and how its panels are put together. */
@NullMarked
package lerpscope.ui;

import org.jspecify.annotations.NullMarked;
