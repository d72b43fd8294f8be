/** Following a recording while the game writes it. */
@NullMarked
package lerpscope.ui.model.follow;

import org.jspecify.annotations.NullMarked;
