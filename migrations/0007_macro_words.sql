-- A macro that the first release saved is read with the words of that release, so that it rolls what it did.
ALTER TABLE macros ADD COLUMN is_released INTEGER NOT NULL DEFAULT 1;
