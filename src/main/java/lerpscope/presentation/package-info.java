/** From ticks to drawn positions. To port the correct blend, read SharedClock and AlwaysShift. */
@NullMarked
package lerpscope.presentation;

import org.jspecify.annotations.NullMarked;
