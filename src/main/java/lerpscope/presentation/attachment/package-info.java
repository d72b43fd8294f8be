/** Where an attached actor is drawn, from where its parent is. */
@NullMarked
package lerpscope.presentation.attachment;

import org.jspecify.annotations.NullMarked;
