/** Opening, saving and exporting. */
@NullMarked
package lerpscope.ui.model.files;

import org.jspecify.annotations.NullMarked;
