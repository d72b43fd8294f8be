/** The measures. They come from positions and times alone, and see only the ticks that some frame had. */
@NullMarked
package lerpscope.measure;

import org.jspecify.annotations.NullMarked;
