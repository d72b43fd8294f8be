/** User errors, limits and cancellation, shared by every other package. */
@NullMarked
package lerpscope.guard;

import org.jspecify.annotations.NullMarked;
