package frontier.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** Written work. */
public final class Pdfs {
    private Pdfs() {}

    /** One page with a line of text. */
    public static byte[] saying(String text) {
        String content = "BT /F1 24 Tf 72 720 Td (" + text + ") Tj ET";
        return """
                %%PDF-1.4
                1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
                2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
                3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents 4 0 R
                  /Resources <</Font <</F1 <</Type /Font /Subtype /Type1 /BaseFont /Helvetica>> >> >> >> endobj
                4 0 obj <</Length %d>> stream
                %s
                endstream endobj
                trailer <</Root 1 0 R>>
                %%%%EOF
                """.formatted(content.length(), content).getBytes(ISO_8859_1);
    }
}
