/** A small software rasteriser: pixels, shapes, text and colours. */
@NullMarked
package lerpscope.paint.raster;

import org.jspecify.annotations.NullMarked;
