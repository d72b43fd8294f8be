/** Recordings, frame-time captures and set-up files, read and written. */
@NullMarked
package lerpscope.files;

import org.jspecify.annotations.NullMarked;
