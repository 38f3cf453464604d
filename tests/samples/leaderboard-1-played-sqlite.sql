-- Schema version 1, as release 1.0 wrote it for real duels.
BEGIN TRANSACTION;
CREATE TABLE blocked (
	holder TEXT NOT NULL, 
	PRIMARY KEY (holder)
);
INSERT INTO "blocked" VALUES('troll');
CREATE TABLE entries (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	holder TEXT NOT NULL, 
	name TEXT NOT NULL, 
	sparks INTEGER NOT NULL, 
	temper TEXT NOT NULL, 
	seed BIGINT NOT NULL, 
	daily DATE, 
	posted DATETIME NOT NULL, 
	record TEXT NOT NULL
);
INSERT INTO "entries" VALUES(1,'pell','Pell',110,'dusk',0,NULL,'2027-02-03 12:00:15.000000','{"format": 1, "seed": 0, "moth": "dusk/1", "moves": ["play pell", "end", "play pell", "end", "play choir", "strike 1 1", "end", "play tilda", "end", "play bramble", "strike 1 1", "end", "play hoot", "end", "play bramble", "end", "play bramble", "end", "play alba", "strike 1 2", "play alba", "end", "strike 1 1", "play alba", "play pell", "end", "strike 1 1", "end", "strike 1 1", "end", "play tilda", "end", "play thorn 1", "end", "play hoot", "end", "play bramble", "end", "play hoot", "strike 1 1", "end", "play tilda", "end", "play tilda", "end", "strike 1 1", "play choir", "end", "play choir", "end", "strike 1 1", "play hoot", "end", "play pell", "end", "strike 1 2", "play alba", "end", "play verdi", "end", "strike 1 1", "play mending 1", "play verdi", "end", "strike 1 1", "play mending 1", "play thorn 1", "end", "play choir", "end"]}');
INSERT INTO "entries" VALUES(2,'copycat','Copycat',110,'dusk',0,NULL,'2027-02-03 12:00:15.000000','{"format": 1, "seed": 0, "moth": "dusk/1", "moves": ["play pell", "end", "play pell", "end", "play choir", "strike 1 1", "end", "play tilda", "end", "play bramble", "strike 1 1", "end", "play hoot", "end", "play bramble", "end", "play bramble", "end", "play alba", "strike 1 2", "play alba", "end", "strike 1 1", "play alba", "play pell", "end", "strike 1 1", "end", "strike 1 1", "end", "play tilda", "end", "play thorn 1", "end", "play hoot", "end", "play bramble", "end", "play hoot", "strike 1 1", "end", "play tilda", "end", "play tilda", "end", "strike 1 1", "play choir", "end", "play choir", "end", "strike 1 1", "play hoot", "end", "play pell", "end", "strike 1 2", "play alba", "end", "play verdi", "end", "strike 1 1", "play mending 1", "play verdi", "end", "strike 1 1", "play mending 1", "play thorn 1", "end", "play choir", "end"]}');
INSERT INTO "entries" VALUES(3,'pell','pell',90,'dusk',1,NULL,'2027-02-03 12:00:15.000000','{"format": 1, "seed": 1, "moth": "dusk/1", "moves": ["play choir", "end", "play choir", "end", "play alba", "strike 1 1", "end", "play tilda", "end", "play bramble", "end", "play bramble", "end", "play tilda", "strike 2 1", "play mending 2", "end", "strike 1 1", "play pell", "play tilda", "end", "play pell", "strike 2 1", "end", "strike 1 1", "play thorn 1", "strike 1", "play hoot", "end", "play verdi", "play lighting", "end", "strike 1 1", "play pell", "end", "play choir", "strike 1 1", "end", "play alba", "end", "play alba", "strike 1 1", "end", "strike 1 1", "play hoot", "end", "play thorn 1", "end", "strike 1", "play bramble", "end", "play pell", "end", "strike 2 1", "strike 1", "end", "play hoot", "end", "strike 2 1", "strike 1"]}');
INSERT INTO "entries" VALUES(4,'troll','Troll',92,'dusk',2,NULL,'2027-02-03 12:00:15.000000','{"format": 1, "seed": 2, "moth": "dusk/1", "moves": ["play pell", "end", "end", "play alba", "strike 1", "end", "play tilda", "end", "play hoot", "strike 1 1", "strike 1", "end", "play bramble", "end", "play alba", "strike 2 1", "play tilda", "strike 1", "end", "play verdi", "end", "play thorn 1", "strike 3 1", "strike 1"]}');
INSERT INTO "entries" VALUES(5,'troll.','Troll.',0,'dusk',1,NULL,'2027-02-03 12:00:15.000000','{"format": 1, "seed": 1, "moth": "dusk/1", "moves": ["end", "play choir", "end", "end", "strike 1", "play tilda", "end", "end", "strike 2", "strike 1", "play hoot", "end", "end", "strike 3", "strike 2"]}');
INSERT INTO "entries" VALUES(6,'mail me@pell.example','Mail me@pell.example',0,'dusk',2,NULL,'2027-02-03 12:00:15.000000','{"format": 1, "seed": 2, "moth": "dusk/1", "moves": ["end", "end", "end", "play tilda", "end", "end", "strike 1", "play choir", "play tilda", "end", "end", "strike 1", "strike 3", "strike 2", "end", "end", "strike 1"]}');
INSERT INTO "entries" VALUES(7,'ليلى','ليلى',172,'dusk',2364546615,'2027-02-03','2027-02-03 12:00:15.000000','{"format": 1, "seed": 2364546615, "moth": "dusk/1", "moves": ["end", "play choir", "end", "play choir", "end", "strike 1 1", "play choir", "end", "play bramble", "end", "play tilda", "end", "play hoot", "play choir", "strike 1 1", "end", "strike 1 2", "play hoot", "play pell", "end", "play tilda", "strike 1 1", "play pell", "strike 1 1", "end", "play alba", "end", "play alba", "strike 2 1", "strike 1", "end", "play bramble", "end", "end", "play lighting", "end", "play alba", "end", "strike 1 2", "play mending 1", "play pell", "end", "play verdi", "strike 1 1", "end", "strike 1 2", "play thorn 2", "end", "play tilda", "strike 1", "end", "play alba", "end", "play pell", "strike 2 1", "strike 1", "end", "play hoot", "end", "play bramble", "strike 2 1", "strike 1", "end", "play bramble", "end", "play thorn 1", "strike 1 1", "strike 1"], "daily": "2027-02-03"}');
CREATE TABLE schema_version (
	version INTEGER NOT NULL
);
INSERT INTO "schema_version" VALUES(1);
CREATE TABLE standings (
	board TEXT NOT NULL, 
	rung BIGINT NOT NULL, 
	holder TEXT NOT NULL, 
	name TEXT NOT NULL, 
	sparks INTEGER NOT NULL, 
	PRIMARY KEY (board, rung), 
	UNIQUE (holder, board)
)
 WITHOUT ROWID

;
INSERT INTO "standings" VALUES('daily/today/2027-02-03',356482285575,'ليلى','ليلى',172);
INSERT INTO "standings" VALUES('dusk/all/0001-01-01',622770257921,'pell','Pell',110);
INSERT INTO "standings" VALUES('dusk/all/0001-01-01',622770257922,'copycat','Copycat',110);
INSERT INTO "standings" VALUES('dusk/all/0001-01-01',1095216660485,'troll.','Troll.',0);
INSERT INTO "standings" VALUES('dusk/all/0001-01-01',1095216660486,'mail me@pell.example','Mail me@pell.example',0);
INSERT INTO "standings" VALUES('dusk/today/2027-02-03',622770257921,'pell','Pell',110);
INSERT INTO "standings" VALUES('dusk/today/2027-02-03',622770257922,'copycat','Copycat',110);
INSERT INTO "standings" VALUES('dusk/today/2027-02-03',1095216660485,'troll.','Troll.',0);
INSERT INTO "standings" VALUES('dusk/today/2027-02-03',1095216660486,'mail me@pell.example','Mail me@pell.example',0);
INSERT INTO "standings" VALUES('dusk/week/2027-02-01',622770257921,'pell','Pell',110);
INSERT INTO "standings" VALUES('dusk/week/2027-02-01',622770257922,'copycat','Copycat',110);
INSERT INTO "standings" VALUES('dusk/week/2027-02-01',1095216660485,'troll.','Troll.',0);
INSERT INTO "standings" VALUES('dusk/week/2027-02-01',1095216660486,'mail me@pell.example','Mail me@pell.example',0);
CREATE TABLE tallies (
	board TEXT NOT NULL, 
	shift INTEGER NOT NULL, 
	prefix BIGINT NOT NULL, 
	total INTEGER NOT NULL, 
	PRIMARY KEY (board, shift, prefix)
)
 WITHOUT ROWID

;
INSERT INTO "tallies" VALUES('daily/today/2027-02-03',8,1392508928,1);
INSERT INTO "tallies" VALUES('daily/today/2027-02-03',16,5439488,1);
INSERT INTO "tallies" VALUES('daily/today/2027-02-03',24,21248,1);
INSERT INTO "tallies" VALUES('daily/today/2027-02-03',32,83,1);
INSERT INTO "tallies" VALUES('dusk/all/0001-01-01',8,2432696320,2);
INSERT INTO "tallies" VALUES('dusk/all/0001-01-01',8,2734686208,0);
INSERT INTO "tallies" VALUES('dusk/all/0001-01-01',8,4278190080,2);
INSERT INTO "tallies" VALUES('dusk/all/0001-01-01',16,9502720,2);
INSERT INTO "tallies" VALUES('dusk/all/0001-01-01',16,10682368,0);
INSERT INTO "tallies" VALUES('dusk/all/0001-01-01',16,16711680,2);
INSERT INTO "tallies" VALUES('dusk/all/0001-01-01',24,37120,2);
INSERT INTO "tallies" VALUES('dusk/all/0001-01-01',24,41728,0);
INSERT INTO "tallies" VALUES('dusk/all/0001-01-01',24,65280,2);
INSERT INTO "tallies" VALUES('dusk/all/0001-01-01',32,145,2);
INSERT INTO "tallies" VALUES('dusk/all/0001-01-01',32,163,0);
INSERT INTO "tallies" VALUES('dusk/all/0001-01-01',32,255,2);
INSERT INTO "tallies" VALUES('dusk/today/2027-02-03',8,2432696320,2);
INSERT INTO "tallies" VALUES('dusk/today/2027-02-03',8,2734686208,0);
INSERT INTO "tallies" VALUES('dusk/today/2027-02-03',8,4278190080,2);
INSERT INTO "tallies" VALUES('dusk/today/2027-02-03',16,9502720,2);
INSERT INTO "tallies" VALUES('dusk/today/2027-02-03',16,10682368,0);
INSERT INTO "tallies" VALUES('dusk/today/2027-02-03',16,16711680,2);
INSERT INTO "tallies" VALUES('dusk/today/2027-02-03',24,37120,2);
INSERT INTO "tallies" VALUES('dusk/today/2027-02-03',24,41728,0);
INSERT INTO "tallies" VALUES('dusk/today/2027-02-03',24,65280,2);
INSERT INTO "tallies" VALUES('dusk/today/2027-02-03',32,145,2);
INSERT INTO "tallies" VALUES('dusk/today/2027-02-03',32,163,0);
INSERT INTO "tallies" VALUES('dusk/today/2027-02-03',32,255,2);
INSERT INTO "tallies" VALUES('dusk/week/2027-02-01',8,2432696320,2);
INSERT INTO "tallies" VALUES('dusk/week/2027-02-01',8,2734686208,0);
INSERT INTO "tallies" VALUES('dusk/week/2027-02-01',8,4278190080,2);
INSERT INTO "tallies" VALUES('dusk/week/2027-02-01',16,9502720,2);
INSERT INTO "tallies" VALUES('dusk/week/2027-02-01',16,10682368,0);
INSERT INTO "tallies" VALUES('dusk/week/2027-02-01',16,16711680,2);
INSERT INTO "tallies" VALUES('dusk/week/2027-02-01',24,37120,2);
INSERT INTO "tallies" VALUES('dusk/week/2027-02-01',24,41728,0);
INSERT INTO "tallies" VALUES('dusk/week/2027-02-01',24,65280,2);
INSERT INTO "tallies" VALUES('dusk/week/2027-02-01',32,145,2);
INSERT INTO "tallies" VALUES('dusk/week/2027-02-01',32,163,0);
INSERT INTO "tallies" VALUES('dusk/week/2027-02-01',32,255,2);
CREATE INDEX entries_by_holder ON entries (holder, seed);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('entries',7);
COMMIT;
