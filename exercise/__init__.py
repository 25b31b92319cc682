"""Problem and set files, the expression graph, variants, papers and the stored key."""
