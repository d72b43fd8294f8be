/** What the window remembers from one start to the next. */
@NullMarked
package lerpscope.ui.model.preferences;

import org.jspecify.annotations.NullMarked;
