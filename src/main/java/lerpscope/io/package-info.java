/** Reading and writing files: what all formats share, and the text that is bundled in the jar. */
@NullMarked
package lerpscope.io;

import org.jspecify.annotations.NullMarked;
