/** Work that is done off the UI thread. */
@NullMarked
package lerpscope.ui.model.background;

import org.jspecify.annotations.NullMarked;
