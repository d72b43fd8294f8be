/** Which two tick positions an actor is drawn between, how they are blended, and when it snaps instead. */
@NullMarked
package lerpscope.presentation.blend;

import org.jspecify.annotations.NullMarked;
