/** The left panel: every setting. */
@NullMarked
package lerpscope.ui.controls;

import org.jspecify.annotations.NullMarked;
