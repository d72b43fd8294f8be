/** How what is open is looked at: the view, its panels and charts, and where each picture looks. */
@NullMarked
package lerpscope.ui.model.view;

import org.jspecify.annotations.NullMarked;
