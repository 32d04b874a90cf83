"""The site that the pairing program Vega writes."""
