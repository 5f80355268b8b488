dialog-close = Close
