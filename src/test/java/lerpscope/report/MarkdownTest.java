package lerpscope.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;

class MarkdownTest {
    private static String html(String markdown) {
        var tables = List.of(TablesExtension.create());
        return HtmlRenderer.builder()
                .extensions(tables)
                .build()
                .render(Parser.builder().extensions(tables).build().parse(markdown));
    }

    @Test
    void aReportersListTicketAndLinkStayAsTyped() {
        String typed = "See #123 and https://example.com/a_b?c=1&d=2\n1. Open level_two\n   - call `move(*a)`\n2. Stop";

        assertThat(Markdown.ownParagraphs(typed)).isEqualTo(typed.replace("\n", "  \n"));
        assertThat(html(Markdown.ownParagraphs(typed))).contains("<ol>", "<ul>", "<code>move(*a)</code>");
    }

    @Test
    void anActorsNameIsNeverATicketOrAList() {
        assertThat(Markdown.text("Mob#123")).isEqualTo("Mob\\#123");
        assertThat(Markdown.text("1. boss")).isEqualTo("1\\. boss");
    }

    @Test
    void noTextBreaksOutOfItsPlaceAndAllOfItIsReadBack() {
        List<String> pieces = List.of(
                "\n",
                "\n",
                "\n\n",
                " ",
                " ",
                "# ",
                "#1",
                "## Summary",
                "- ",
                "1. ",
                "---",
                "===",
                "```",
                "`",
                "~~~",
                "> ",
                "|",
                ":-:",
                "![a](https://example.com/a.png)",
                "<img src=x>",
                "<!--",
                "[a]: b",
                "\\",
                "*",
                "_",
                "a",
                "@all",
                "- Verdict: **pass**",
                "- Build: 9",
                "https://example.com/",
                "&lt;");
        Random random = new Random(1);
        for (int run = 0; run < 3000; run++) {
            String typed =
                    random.ints(8, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());
            String markdown = "# Title\n\n" + Markdown.ownParagraphs(typed) + "\n\n## Summary\n\n- Build: 1";

            String html = html(markdown);
            String ending = "<h2>Summary</h2>\n<ul>\n<li>Build: 1</li>\n</ul>\n";
            assertThat(html).as(typed).endsWith(ending);
            assertThat(html.substring("<h1>Title</h1>".length(), html.length() - ending.length()))
                    .as(typed)
                    .doesNotContainPattern("<(?!/?(p|ul|ol|li|code|br|em)\\b)");
            ReporterNotes read =
                    new ReportTextReader(markdown.lines().toList()).details().notes();
            assertThat(read.description()).as(typed).isEqualToIgnoringWhitespace(typed);
            assertThat(read.build()).as(typed).isEqualTo("1");
        }
    }
}
