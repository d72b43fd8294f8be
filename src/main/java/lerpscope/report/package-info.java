/** The bug report: one zip of text, pictures and data. It needs no display. */
@NullMarked
package lerpscope.report;

import org.jspecify.annotations.NullMarked;
