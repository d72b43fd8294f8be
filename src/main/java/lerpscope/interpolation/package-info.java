/** From ticks to drawn positions. To port the correct blend, read SharedClock and AlwaysShift. */
@NullMarked
package lerpscope.interpolation;

import org.jspecify.annotations.NullMarked;
