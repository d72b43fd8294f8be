/** The right panel: findings, the frame inspector and the actor list. */
@NullMarked
package lerpscope.ui.inspect;

import org.jspecify.annotations.NullMarked;
