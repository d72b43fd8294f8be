/** One table of every setting. Flags, file keys, tooltips and reproducing commands all come from it. */
@NullMarked
package lerpscope.settings;

import org.jspecify.annotations.NullMarked;
