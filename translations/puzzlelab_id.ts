<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id">
<context>
    <name>Text</name>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Ke</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Atas</translation>
    </message>
    <message>
        <source>red</source>
        <translation>merah</translation>
    </message>
    <message>
        <source>Queue, smallest g first</source>
        <translation>Antrian, g terkecil dulu</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 dtk</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Belakang</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Bawah</translation>
    </message>
    <message>
        <source>IDA*</source>
        <translation>IDA*</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Dari</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Tujuan</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Kiri</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Tidak ada</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Ukuran</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tugas</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Jika seri</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Waktu</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Tur</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>biru</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>biaya</translation>
    </message>
    <message>
        <source>free</source>
        <translation>bebas</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>tujuan</translation>
    </message>
    <message>
        <source>left</source>
        <translation>kiri</translation>
    </message>
    <message>
        <source>none</source>
        <translation>tidak ada</translation>
    </message>
    <message>
        <source>time</source>
        <translation>waktu</translation>
    </message>
    <message>
        <source>on the stack</source>
        <translation>di tumpukan</translation>
    </message>
    <message>
        <source>A seeded local search: moves an attacked queen to where it is attacked least.</source>
        <translation>Pencarian lokal dengan seed: memindahkan ratu yang diserang ke petak yang paling sedikit diserang.</translation>
    </message>
    <message>
        <source>%1 is already at distance %2, so these ways are as short. Add them; ways so far: %3.</source>
        <translation>%1 sudah berjarak %2, jadi cara-cara ini sama pendeknya. Tambahkan; banyak cara sejauh ini: %3.</translation>
    </message>
    <message>
        <source>if s is the goal: bound ← g, kill f &gt; bound</source>
        <translation>jika s tujuan: batas ← g, matikan f &gt; batas</translation>
    </message>
    <message>
        <source>%1 is neither a file nor a command. The commands are solve, trace, compare, render and list.</source>
        <translation>%1 bukan berkas maupun perintah. Perintah yang ada: solve, trace, compare, render, dan list.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Save a picture of the board, the tree, the chart or the window.</source>
        <translation>Simpan gambar papan, pohon, diagram, atau jendela.</translation>
    </message>
    <message>
        <source>while a node is live:</source>
        <translation>selama ada simpul hidup:</translation>
    </message>
    <message>
        <source>Tries every choice of N squares: 4,426,165,368 of them for N = 8.</source>
        <translation>Mencoba setiap pilihan N petak: ada 4.426.165.368 untuk N = 8.</translation>
    </message>
    <message>
        <source>30 queens by min-conflicts</source>
        <translation>30 ratu dengan min-conflicts</translation>
    </message>
    <message>
        <source>if the tour is complete: return it</source>
        <translation>jika tur lengkap: kembalikan tur</translation>
    </message>
    <message>
        <source>The board: 8, or 5x8 for width and height. At most %1 a side.</source>
        <translation>Papan: 8, atau 5x8 untuk lebar dan tinggi. Masing-masing paling besar %1.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Tetap</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Depan</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Ratu awal</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graf</translation>
    </message>
    <message>
        <source>numbers: g + h</source>
        <translation>angka: g + h</translation>
    </message>
    <message>
        <source>this cube</source>
        <translation>kubus ini</translation>
    </message>
    <message>
        <source>PLACE():</source>
        <translation>TARUH():</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Kanan</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Awal</translation>
    </message>
    <message>
        <source>Strip with a net per move…</source>
        <translation>Deretan jaring-jaring per gerakan…</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Kunjungan</translation>
    </message>
    <message>
        <source>… and %1 more</source>
        <translation>… dan %1 lainnya</translation>
    </message>
    <message>
        <source>n ← take the smaller, forwards on a tie</source>
        <translation>n ← ambil yang terkecil, maju jika seri</translation>
    </message>
    <message>
        <source>Solution cost</source>
        <translation>Biaya solusi</translation>
    </message>
    <message>
        <source>It is the goal.</source>
        <translation>Inilah tujuannya.</translation>
    </message>
    <message>
        <source>a name or a value</source>
        <translation>nama atau nilai</translation>
    </message>
    <message>
        <source>given</source>
        <translation>ratu awal</translation>
    </message>
    <message>
        <source>green</source>
        <translation>hijau</translation>
    </message>
    <message>
        <source>Visited nodes whose successors were asked for. A goal or a leaf is not expanded.</source>
        <translation>Simpul yang dikunjungi dan diminta suksesornya. Tujuan dan daun tidak diekspansi.</translation>
    </message>
    <message>
        <source>right</source>
        <translation>kanan</translation>
    </message>
    <message>
        <source>start</source>
        <translation>awal</translation>
    </message>
    <message>
        <source>Each visit, and after it in braces: %1</source>
        <translation>Setiap kunjungan, diikuti dalam kurung kurawal: %1</translation>
    </message>
    <message>
        <source>white</source>
        <translation>putih</translation>
    </message>
    <message numerus="yes">
        <source>try its %n move(s)</source>
        <translation>
            <numerusform>coba %Ln gerakannya</numerusform>
        </translation>
    </message>
    <message>
        <source>Directed</source>
        <translation>Berarah</translation>
    </message>
    <message>
        <source>while the two smallest g sum to &lt; best:</source>
        <translation>selama jumlah kedua g terkecil &lt; terbaik:</translation>
    </message>
    <message>
        <source>A cube has 4 stickers of each colour, but this one has %1.</source>
        <translation>Kubus punya 4 stiker untuk tiap warna, tetapi kubus ini punya %1.</translation>
    </message>
    <message>
        <source>A node needs a name.</source>
        <translation>Simpul harus punya nama.</translation>
    </message>
    <message>
        <source>Kill the live node %1: its %2 is over the bound of %3.</source>
        <translation>Matikan simpul hidup %1: nilai %2 melebihi batas %3.</translation>
    </message>
    <message>
        <source>%1 is too large: the limit is %2.</source>
        <translation>%1 terlalu besar: batasnya %2.</translation>
    </message>
    <message>
        <source>Most entries in the queue or stack at once, stale ones included.</source>
        <translation>Jumlah entri terbanyak dalam antrian atau tumpukan pada satu saat, termasuk yang usang.</translation>
    </message>
    <message>
        <source>Min-conflicts</source>
        <translation>Min-conflicts</translation>
    </message>
    <message>
        <source>Begin with the start&apos;s estimate, %1, as the bound.</source>
        <translation>Mulai dengan taksiran simpul awal, %1, sebagai batas.</translation>
    </message>
    <message>
        <source>From %1, reach %2 at cost %3, cheaper than when it was visited. Reopen it with %4.</source>
        <translation>Dari %1, capai %2 dengan biaya %3, lebih murah daripada saat dikunjungi. Buka ulang dengan %4.</translation>
    </message>
    <message>
        <source>The tuned solver: a solution or the count, with no steps to watch.</source>
        <translation>Pemecah cepat: satu solusi atau banyaknya solusi, tanpa langkah untuk diamati.</translation>
    </message>
    <message>
        <source>Visits nodes in the order in which it reached them. Finds the fewest moves.</source>
        <translation>Mengunjungi simpul menurut urutan dicapainya. Menemukan lintasan dengan gerakan paling sedikit.</translation>
    </message>
    <message>
        <source>%1 was the last free square next to the start, so the tour could never close.</source>
        <translation>%1 adalah petak bebas terakhir yang bertetangga dengan petak awal, jadi tur tidak mungkin tertutup.</translation>
    </message>
    <message>
        <source>Dynamic programming</source>
        <translation>Program dinamis</translation>
    </message>
    <message>
        <source>A blind search meets its limit</source>
        <translation>Pencarian buta mencapai batasnya</translation>
    </message>
    <message>
        <source>free ← not (columns | left | right)</source>
        <translation>bebas ← not (kolom | kiri | kanan)</translation>
    </message>
    <message>
        <source>What to show. The default is the board.</source>
        <translation>Apa yang ditampilkan. Bawaannya papan (board).</translation>
    </message>
    <message>
        <source>Take %1 from the forward queue: its %2 is the smallest%3.</source>
        <translation>Ambil %1 dari antrian maju: nilai %2 adalah yang terkecil%3.</translation>
    </message>
    <message>
        <source>8 queens: all 92 solutions</source>
        <translation>8 ratu: semua 92 solusi</translation>
    </message>
    <message>
        <source>else: report a solution</source>
        <translation>selain itu: laporkan solusi</translation>
    </message>
    <message>
        <source>It is not the goal, so %1.</source>
        <translation>Ini bukan tujuan, jadi %1.</translation>
    </message>
    <message>
        <source>Complete two given queens</source>
        <translation>Melengkapi dua ratu awal</translation>
    </message>
    <message>
        <source>Nothing is left to try from %1, so backtrack to %2.</source>
        <translation>Tidak ada lagi yang bisa dicoba dari %1, jadi runut balik ke %2.</translation>
    </message>
    <message>
        <source>It finds paths, not tours.</source>
        <translation>Algoritma ini mencari lintasan, bukan tur.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. The commands need none: see puzzlelab --help.</source>
        <translation>Tidak ada layar untuk membuka jendela. Perintah tidak memerlukan layar: lihat puzzlelab --help.</translation>
    </message>
    <message>
        <source>Take %1 from the queue: its %2 is the smallest%3.</source>
        <translation>Ambil %1 dari antrian: nilai %2 adalah yang terkecil%3.</translation>
    </message>
    <message numerus="yes">
        <source>Solved: %1 to %2 in %n move(s).</source>
        <translation>
            <numerusform>Terpecahkan: %1 ke %2 dalam %Ln gerakan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Visits the node that looks closest to the goal. Finds a path, not always the cheapest.</source>
        <translation>Mengunjungi simpul yang tampak paling dekat ke tujuan. Menemukan lintasan, tidak selalu yang termurah.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Pilih salah satu: %1.</translation>
    </message>
    <message>
        <source>It finds tours, not paths.</source>
        <translation>Algoritma ini mencari tur, bukan lintasan.</translation>
    </message>
    <message>
        <source>for each safe square s in it:</source>
        <translation>untuk tiap petak aman s di situ:</translation>
    </message>
    <message>
        <source>The header %1 lacks a column. A row is %2.</source>
        <translation>Judul kolom %1 kurang satu kolom. Satu baris berbentuk %2.</translation>
    </message>
    <message>
        <source>%1 is not a square. Write e6, or 5,6 for file and rank, counting from 1.</source>
        <translation>%1 bukan petak. Tulis e6, atau 5,6 untuk kolom dan baris, dihitung dari 1.</translation>
    </message>
    <message>
        <source>Knight from %1 to %2 on %3×%4</source>
        <translation>Kuda dari %1 ke %2 pada papan %3×%4</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Ini folder, bukan berkas.</translation>
    </message>
    <message>
        <source>Puzzle Lab, a debugger for search algorithms. With no command, it opens the window.</source>
        <translation>Puzzle Lab, debugger untuk algoritma pencarian. Tanpa perintah, jendelanya dibuka.</translation>
    </message>
    <message>
        <source>Visits the node with the smallest f = g + h. Finds the cheapest path if h never overestimates.</source>
        <translation>Mengunjungi simpul dengan f = g + h terkecil. Menemukan lintasan termurah jika h tidak pernah melebihi biaya sebenarnya.</translation>
    </message>
    <message>
        <source>call TOUR(start)</source>
        <translation>panggil TUR(awal)</translation>
    </message>
    <message>
        <source>The graph is too large to draw: it has %1 nodes and %2 edges, and the limit is %3 and %4. The solve command can still search it.</source>
        <translation>Graf terlalu besar untuk digambar: ada %1 simpul dan %2 sisi, sedangkan batasnya %3 dan %4. Perintah solve tetap dapat menelusurinya.</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) of queens attack each other, so pick an attacked queen at random.</source>
        <translation>
            <numerusform>%Ln pasang ratu saling menyerang, jadi pilih secara acak satu ratu yang diserang.</numerusform>
        </translation>
    </message>
    <message>
        <source>The export was stopped.</source>
        <translation>Ekspor dihentikan.</translation>
    </message>
    <message>
        <source>along the column</source>
        <translation>di sepanjang kolom</translation>
    </message>
    <message>
        <source>S: the start</source>
        <translation>S: awal</translation>
    </message>
    <message>
        <source>A file with rows of node,h. A node that it leaves out has h = 0.</source>
        <translation>Berkas dengan baris node,h. Simpul yang tidak tercantum memiliki h = 0.</translation>
    </message>
    <message>
        <source>On the visit</source>
        <translation>Saat dikunjungi</translation>
    </message>
    <message>
        <source>The two searches meet at %1: %2 + %3 = %4 is the best meeting so far.</source>
        <translation>Kedua pencarian bertemu di %1: %2 + %3 = %4 adalah pertemuan terbaik sejauh ini.</translation>
    </message>
    <message>
        <source>%1 is blocked.</source>
        <translation>%1 diblokir.</translation>
    </message>
    <message>
        <source>%1 has %2 letters, but a cube has 24 stickers.</source>
        <translation>%1 terdiri atas %2 huruf, padahal kubus punya 24 stiker.</translation>
    </message>
    <message>
        <source>Manhattan overestimates: 5 turns for 3</source>
        <translation>Manhattan menaksir terlalu tinggi: 5 putaran, bukan 3</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Berkas tidak dapat ditulis: %1.</translation>
    </message>
    <message>
        <source>A tour of 5×5 by backtracking</source>
        <translation>Tur 5×5 dengan runut balik</translation>
    </message>
    <message>
        <source>%1 was cut off, so backtrack to %2.</source>
        <translation>%1 dipangkas, jadi runut balik ke %2.</translation>
    </message>
    <message>
        <source>From %1, reach %2. It is new, so add it to the queue with %3.</source>
        <translation>Dari %1, capai %2. Simpul ini baru, jadi masukkan ke antrian dengan %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) made. From here the best total is %1; the shortest path takes %2.</source>
        <translation>
            <numerusform>Sudah %Ln gerakan. Dari sini total terbaiknya %1; lintasan terpendek hanya perlu %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whether a half turn counts as one move or as two.</source>
        <translation>Apakah setengah putaran dihitung satu gerakan atau dua.</translation>
    </message>
    <message>
        <source>Bidirectional</source>
        <translation>Dua arah</translation>
    </message>
    <message>
        <source>The goal. Without one, the search is a traversal.</source>
        <translation>Simpul tujuan. Tanpa tujuan, pencarian menjadi traversal.</translation>
    </message>
    <message>
        <source>The tour was already on %1, at move %2, so skip it.</source>
        <translation>Tur sudah melewati %1 pada gerakan %2, jadi lewati.</translation>
    </message>
    <message>
        <source>The graph has no node %1.</source>
        <translation>Graf tidak memiliki simpul %1.</translation>
    </message>
    <message>
        <source>This is a workbook, a document or an archive, not text. Save it as CSV or plain text.</source>
        <translation>Ini buku kerja, dokumen, atau arsip, bukan teks. Simpan sebagai CSV atau teks biasa.</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>Pada %1: %2</translation>
    </message>
    <message>
        <source>dist[start] ← 0; ways[start] ← 1</source>
        <translation>jarak[awal] ← 0; cara[awal] ← 1</translation>
    </message>
    <message>
        <source>%1 is not a puzzle. The puzzles are: %2.</source>
        <translation>%1 bukan teka-teki. Teka-teki yang ada: %2.</translation>
    </message>
    <message>
        <source>Try each later square for the next one, attacked or not.</source>
        <translation>Coba setiap petak sesudahnya untuk ratu berikutnya, baik diserang maupun tidak.</translation>
    </message>
    <message>
        <source>It finds one solution, not all.</source>
        <translation>Algoritma ini mencari satu solusi, bukan semuanya.</translation>
    </message>
    <message>
        <source>Breadth-first (BFS)</source>
        <translation>Melebar (BFS)</translation>
    </message>
    <message>
        <source>%1 is the goal, at cost %2. That is the new bound: no dearer node can do better.</source>
        <translation>%1 adalah tujuan, dengan biaya %2. Itulah batas baru: simpul yang lebih mahal tidak mungkin lebih baik.</translation>
    </message>
    <message>
        <source>Eight nodes: breadth-first traversal</source>
        <translation>Delapan simpul: traversal BFS</translation>
    </message>
    <message>
        <source>Romania: greedy finds 450</source>
        <translation>Rumania: greedy menemukan 450</translation>
    </message>
    <message>
        <source>%1 gives answers and no steps. Choose another algorithm.</source>
        <translation>%1 memberi jawaban tanpa langkah. Pilih algoritma lain.</translation>
    </message>
    <message>
        <source>The start. The default is the first node.</source>
        <translation>Simpul awal. Bawaannya simpul pertama.</translation>
    </message>
    <message>
        <source>Nothing is left to try from the start, %1, so the stack is empty.</source>
        <translation>Tidak ada lagi yang bisa dicoba dari petak awal, %1, jadi tumpukan kosong.</translation>
    </message>
    <message>
        <source>held any way</source>
        <translation>orientasi bebas</translation>
    </message>
    <message>
        <source>The board is full, but %1 and %2 attack each other %3.</source>
        <translation>Papan sudah penuh, tetapi %1 dan %2 saling menyerang %3.</translation>
    </message>
    <message>
        <source>%1 is not struck out, so put a queen there and strike out what it attacks.</source>
        <translation>%1 tidak dicoret, jadi taruh ratu di sana dan coret petak yang diserangnya.</translation>
    </message>
    <message>
        <source>3 queens: no solution</source>
        <translation>3 ratu: tanpa solusi</translation>
    </message>
    <message>
        <source>along the row</source>
        <translation>di sepanjang baris</translation>
    </message>
    <message>
        <source>When an algorithm with a queue recognises the goal.</source>
        <translation>Kapan algoritma yang memakai antrian mengenali tujuan.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>baris %1: %2</translation>
    </message>
    <message>
        <source>The tour has already been to %1.</source>
        <translation>Tur sudah melewati %1.</translation>
    </message>
    <message>
        <source>Branch and bound</source>
        <translation>Branch and bound</translation>
    </message>
    <message>
        <source>Uniform-cost search with no steps to watch. Always finds the cheapest path.</source>
        <translation>UCS tanpa langkah untuk diamati. Selalu menemukan lintasan termurah.</translation>
    </message>
    <message>
        <source>The start: e6, or 5,6 for file and rank.</source>
        <translation>Petak awal: e6, atau 5,6 untuk kolom dan baris.</translation>
    </message>
    <message>
        <source>Romania: A* finds 418</source>
        <translation>Rumania: A* menemukan 418</translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation>Terlama dulu</translation>
    </message>
    <message>
        <source>Time limit (ms)</source>
        <translation>Batas waktu (ms)</translation>
    </message>
    <message>
        <source>for each bit s of free:</source>
        <translation>untuk tiap bit s di bebas:</translation>
    </message>
    <message>
        <source>Queens that stand before the search begins, such as &quot;b1 d2&quot;.</source>
        <translation>Ratu yang sudah ada sebelum pencarian dimulai, misalnya &quot;b1 d2&quot;.</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Terbaru dulu</translation>
    </message>
    <message>
        <source>Safe Manhattan</source>
        <translation>Manhattan aman</translation>
    </message>
    <message>
        <source>Its formula cannot keep given queens.</source>
        <translation>Rumusnya tidak dapat mempertahankan ratu awal.</translation>
    </message>
    <message>
        <source>Every square of row %1 is struck out, so this cannot lead to a solution.</source>
        <translation>Semua petak di baris %1 sudah dicoret, jadi ini tidak mungkin mengarah ke solusi.</translation>
    </message>
    <message>
        <source>Forward checking</source>
        <translation>Forward checking</translation>
    </message>
    <message>
        <source>A closed tour of 20×20</source>
        <translation>Tur tertutup 20×20</translation>
    </message>
    <message>
        <source>make the start live; bound ← ∞</source>
        <translation>hidupkan simpul awal; batas ← ∞</translation>
    </message>
    <message>
        <source>The knight can never reach %1.</source>
        <translation>Kuda tidak mungkin mencapai %1.</translation>
    </message>
    <message>
        <source>Print the solution and the counts.</source>
        <translation>Cetak solusi dan hitungannya.</translation>
    </message>
    <message>
        <source>A knight cannot move from %1 to %2.</source>
        <translation>Kuda tidak dapat bergerak dari %1 ke %2.</translation>
    </message>
    <message>
        <source>number: g</source>
        <translation>angka: g</translation>
    </message>
    <message>
        <source>Shortest path</source>
        <translation>Lintasan terpendek</translation>
    </message>
    <message>
        <source>Put the queen of row %1 on %2, where the fewest queens attack it (%3).</source>
        <translation>Taruh ratu baris %1 di %2, yang penyerangnya paling sedikit (%3).</translation>
    </message>
    <message>
        <source>call PLACE()</source>
        <translation>panggil TARUH()</translation>
    </message>
    <message>
        <source>What the chart shows: expanded, visited, generated, pruned, peak_frontier, time, length or cost.</source>
        <translation>Isi diagram: expanded, visited, generated, pruned, peak_frontier, time, length, atau cost.</translation>
    </message>
    <message>
        <source>start with an empty board</source>
        <translation>mulai dengan papan kosong</translation>
    </message>
    <message>
        <source>The name %1 is too long: the limit is %2 characters.</source>
        <translation>Nama %1 terlalu panjang: batasnya %2 karakter.</translation>
    </message>
    <message>
        <source>The same seed gives the same random choices on every machine.</source>
        <translation>Seed yang sama memberi pilihan acak yang sama di setiap komputer.</translation>
    </message>
    <message>
        <source>Gave up, with %1 visited. A local search cannot prove that there is no solution.</source>
        <translation>Menyerah, dengan %1 simpul dikunjungi. Pencarian lokal tidak dapat membuktikan bahwa solusi tidak ada.</translation>
    </message>
    <message>
        <source>The step to show, counted from 0. The default is the last.</source>
        <translation>Langkah yang ditampilkan, dihitung dari 0. Bawaannya yang terakhir.</translation>
    </message>
    <message>
        <source>Order of visits: %1</source>
        <translation>Urutan kunjungan: %1</translation>
    </message>
    <message>
        <source>if this has taken too long: start again</source>
        <translation>jika terlalu lama: mulai lagi</translation>
    </message>
    <message>
        <source>return no solution</source>
        <translation>kembalikan tanpa solusi</translation>
    </message>
    <message>
        <source>Move the queen of row %1 to %2, where the fewest queens attack it (%3).</source>
        <translation>Pindahkan ratu baris %1 ke %2, yang penyerangnya paling sedikit (%3).</translation>
    </message>
    <message numerus="yes">
        <source>follow its %n edge(s)</source>
        <translation>
            <numerusform>telusuri %Ln sisinya</numerusform>
        </translation>
    </message>
    <message>
        <source>solutions</source>
        <translation>solusi</translation>
    </message>
    <message>
        <source>else: call SEARCH(s)</source>
        <translation>selain itu: panggil CARI(s)</translation>
    </message>
    <message>
        <source>Compare the choices of this option under one algorithm.</source>
        <translation>Bandingkan pilihan opsi ini dengan satu algoritma.</translation>
    </message>
    <message>
        <source>%1 has no distance yet, so write %2 on it; ways so far: %3.</source>
        <translation>%1 belum punya jarak, jadi tulis %2 di sana; banyak cara sejauh ini: %3.</translation>
    </message>
    <message>
        <source>The number of threads for a solver that can use several.</source>
        <translation>Jumlah thread untuk pemecah yang dapat memakai lebih dari satu.</translation>
    </message>
    <message>
        <source>A large board: 300×300</source>
        <translation>Papan besar: 300×300</translation>
    </message>
    <message>
        <source>from the goal</source>
        <translation>dari tujuan</translation>
    </message>
    <message>
        <source>The lab file is damaged here (%1).</source>
        <translation>Berkas lab rusak di sini (%1).</translation>
    </message>
    <message>
        <source>Clear the board and try again with other random choices: attempt %1.</source>
        <translation>Kosongkan papan dan coba lagi dengan pilihan acak lain: percobaan ke-%1.</translation>
    </message>
    <message>
        <source>A digraph writes its edges with -&gt;, not --.</source>
        <translation>Sisi pada digraph ditulis dengan -&gt;, bukan --.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Tampilkan bantuan ini.</translation>
    </message>
    <message>
        <source>The goal is not in the table yet. Round %1 fills in the squares at distance %1.</source>
        <translation>Tujuan belum ada di tabel. Putaran %1 mengisi petak yang berjarak %1.</translation>
    </message>
    <message>
        <source>%1 has fewer than two moves, so a closed tour cannot pass through it.</source>
        <translation>%1 punya kurang dari dua gerakan, jadi tur tertutup tidak dapat melewatinya.</translation>
    </message>
    <message>
        <source>A tour of 8×8 by Warnsdorff&apos;s rule</source>
        <translation>Tur 8×8 dengan aturan Warnsdorff</translation>
    </message>
    <message>
        <source>The default is text, or what the extension of --output says.</source>
        <translation>Bawaannya text, atau sesuai ekstensi --output.</translation>
    </message>
    <message>
        <source>The number of queens, and the side of the board. At most %1.</source>
        <translation>Jumlah ratu, sekaligus ukuran papan. Paling banyak %1.</translation>
    </message>
    <message>
        <source>%1 (%2,%3) is off the %4×%5 board, which ends at %6.</source>
        <translation>%1 (%2,%3) berada di luar papan %4×%5, yang berakhir di %6.</translation>
    </message>
    <message>
        <source> (%1 ties, but forwards goes first)</source>
        <translation> (%1 seri, tetapi arah maju didahulukan)</translation>
    </message>
    <message>
        <source>over a billion</source>
        <translation>lebih dari satu miliar</translation>
    </message>
    <message>
        <source>%1 is out of place. Expected: %2</source>
        <translation>%1 tidak pada tempatnya. Seharusnya: %2</translation>
    </message>
    <message>
        <source>queue the start and the goal; best ← ∞</source>
        <translation>antrikan awal dan tujuan; terbaik ← ∞</translation>
    </message>
    <message>
        <source>A corner is twisted in place, which no turning can undo. Twisting any one corner by hand can mend it.</source>
        <translation>Ada sudut yang terpuntir di tempat, dan tak ada putaran yang dapat memperbaikinya. Puntir salah satu sudut dengan tangan.</translation>
    </message>
    <message>
        <source>Warnsdorff&apos;s rule</source>
        <translation>Aturan Warnsdorff</translation>
    </message>
    <message>
        <source>%1 lacks a cell. A row is %2.</source>
        <translation>%1 kekurangan sel. Format barisnya %2.</translation>
    </message>
    <message>
        <source>Seven turns, from both ends</source>
        <translation>Tujuh putaran, dari kedua ujung</translation>
    </message>
    <message>
        <source>g is the cost so far, h the estimate of what is left, and f = g + h.</source>
        <translation>g adalah biaya sejauh ini, h taksiran sisanya, dan f = g + h.</translation>
    </message>
    <message>
        <source>for limit ← 0, 1, 2, …:</source>
        <translation>untuk batas ← 0, 1, 2, …:</translation>
    </message>
    <message>
        <source>A %1×%1 board has no room for %1 queens.</source>
        <translation>Papan %1×%1 tidak dapat menampung %1 ratu.</translation>
    </message>
    <message>
        <source>if N queens stand safely: return them</source>
        <translation>jika N ratu aman: kembalikan semua</translation>
    </message>
    <message>
        <source>The cube is already solved.</source>
        <translation>Kubus sudah selesai.</translation>
    </message>
    <message>
        <source>if g + h &gt; bound: cut s off</source>
        <translation>jika g + h &gt; batas: pangkas s</translation>
    </message>
    <message>
        <source>TOUR(n):</source>
        <translation>TUR(n):</translation>
    </message>
    <message>
        <source>Name the picture to write, such as board.png.</source>
        <translation>Sebutkan nama gambar yang akan ditulis, misalnya board.png.</translation>
    </message>
    <message>
        <source>Held any way</source>
        <translation>Orientasi bebas</translation>
    </message>
    <message>
        <source>Hoffman, Loessi and Moore&apos;s explicit solution, with no search.</source>
        <translation>Solusi eksplisit Hoffman, Loessi, dan Moore, tanpa pencarian.</translation>
    </message>
    <message>
        <source>for each row:</source>
        <translation>untuk tiap baris:</translation>
    </message>
    <message>
        <source>generated</source>
        <translation>dibangkitkan</translation>
    </message>
    <message>
        <source>From %1, reach %2 at cost %3, cheaper than its entry in the queue. Add it again with %4.</source>
        <translation>Dari %1, capai %2 dengan biaya %3, lebih murah daripada entrinya di antrian. Masukkan lagi dengan %4.</translation>
    </message>
    <message>
        <source>Name a puzzle: %1.</source>
        <translation>Sebutkan teka-tekinya: %1.</translation>
    </message>
    <message>
        <source>The tuned solver: a shortest solution at once, with no steps to watch.</source>
        <translation>Pemecah cepat: solusi terpendek seketika, tanpa langkah untuk diamati.</translation>
    </message>
    <message>
        <source>else: put a queen on s, call PLACE()</source>
        <translation>selain itu: ratu di s, panggil TARUH()</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>Manhattan</translation>
    </message>
    <message>
        <source>Every move changes colour, so a closed tour needs as many squares of each colour. The start&apos;s colour has %1 and the other has %2.</source>
        <translation>Setiap gerakan berganti warna, jadi tur tertutup memerlukan petak yang sama banyak untuk kedua warna. Warna petak awal punya %1 petak dan warna lainnya %2.</translation>
    </message>
    <message>
        <source>else: add s with g = g(n) + cost</source>
        <translation>selain itu: antrikan s, g = g(n) + biaya</translation>
    </message>
    <message>
        <source>%1 is not one of: %2.</source>
        <translation>%1 bukan salah satu dari: %2.</translation>
    </message>
    <message>
        <source>The language of all text. The default is the system&apos;s.</source>
        <translation>Bahasa semua teks. Bawaannya bahasa sistem.</translation>
    </message>
    <message>
        <source>Colour letters</source>
        <translation>Huruf warna</translation>
    </message>
    <message>
        <source>A %1×%2 board is too small for a tour.</source>
        <translation>Papan %1×%2 terlalu kecil untuk tur.</translation>
    </message>
    <message>
        <source>else, for each s in an unused column:</source>
        <translation>selain itu, tiap s di kolom kosong:</translation>
    </message>
    <message>
        <source>%1, at turn %2, is not a turn. Write U, R, F, D, L, B, x, y or z, with &apos; or 2 after it if need be.</source>
        <translation>%1, pada putaran ke-%2, bukan putaran. Tulis U, R, F, D, L, B, x, y, atau z, diikuti &apos; atau 2 bila perlu.</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Kuda</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>4 queens: the whole tree</source>
        <translation>4 ratu: seluruh pohon ruang status</translation>
    </message>
    <message>
        <source>A lab file cannot have an option %1.</source>
        <translation>Berkas lab tidak boleh memuat opsi %1.</translation>
    </message>
    <message>
        <source>Nodes taken off the frontier or entered: the root, goals and leaves included. A stale queue entry that is skipped is not a visit.</source>
        <translation>Simpul yang diambil dari daftar simpul hidup atau dimasuki, termasuk akar, tujuan, dan daun. Entri antrian usang yang dilewati bukan kunjungan.</translation>
    </message>
    <message>
        <source>The last round cut something off, so start again with a depth limit of %1.</source>
        <translation>Ada yang dipangkas pada putaran sebelumnya, jadi ulangi dengan batas kedalaman %1.</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>This is not a lab file.</source>
        <translation>Ini bukan berkas lab.</translation>
    </message>
    <message>
        <source>The number of nodes of a random map, with costs and estimates. The seed decides which.</source>
        <translation>Jumlah simpul peta acak, lengkap dengan biaya dan taksiran. Seed menentukan petanya.</translation>
    </message>
    <message>
        <source>else: mark s, add it to the back</source>
        <translation>selain itu: tandai s, antrikan</translation>
    </message>
    <message>
        <source>Now %1.</source>
        <translation>Sekarang %1.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 bukan bilangan bulat.</translation>
    </message>
    <message>
        <source>Queens</source>
        <translation>Ratu</translation>
    </message>
    <message>
        <source>%1 already has another estimate.</source>
        <translation>%1 sudah memiliki taksiran lain.</translation>
    </message>
    <message>
        <source>The %1 corner appears twice, at %2 and at %3.</source>
        <translation>Sudut %1 muncul dua kali, di %2 dan di %3.</translation>
    </message>
    <message>
        <source>%1 is opened here and never closed.</source>
        <translation>%1 dibuka di sini tetapi tidak ditutup.</translation>
    </message>
    <message>
        <source>if s is no cheaper, or f &gt; bound: skip it</source>
        <translation>jika s tak lebih murah atau f &gt; batas: lewati</translation>
    </message>
    <message>
        <source>How to draw the six colours, in the order U R F D L B, each as #rrggbb.</source>
        <translation>Tampilan keenam warna, dengan urutan U R F D L B, masing-masing sebagai #rrggbb.</translation>
    </message>
    <message>
        <source>%1 is more than one square.</source>
        <translation>%1 berisi lebih dari satu petak.</translation>
    </message>
    <message>
        <source>%1 is nearer, at distance %2, so no shortest path comes this way.</source>
        <translation>%1 lebih dekat, berjarak %2, jadi tidak ada lintasan terpendek lewat sini.</translation>
    </message>
    <message>
        <source>Nodes %1</source>
        <translation>Simpul %1</translation>
    </message>
    <message>
        <source>Take %1 from the queue: it has waited longest.</source>
        <translation>Ambil %1 dari antrian: simpul ini paling lama menunggu.</translation>
    </message>
    <message>
        <source>An empty page to draw on</source>
        <translation>Halaman kosong untuk menggambar</translation>
    </message>
    <message>
        <source>Eight nodes: depth-first traversal</source>
        <translation>Delapan simpul: traversal DFS</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>Salah satu dari: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Solved: a tour of %n move(s) visits every free square once.</source>
        <translation>
            <numerusform>Terpecahkan: tur %Ln gerakan mengunjungi setiap petak bebas tepat sekali.</numerusform>
        </translation>
    </message>
    <message>
        <source>moves %1 + estimate %2 = cost %3</source>
        <translation>gerakan %1 + taksiran %2 = biaya %3</translation>
    </message>
    <message>
        <source>Put a queen on %1. Attacks are only checked once the board is full.</source>
        <translation>Taruh ratu di %1. Serangan baru diperiksa setelah papan penuh.</translation>
    </message>
    <message>
        <source>Moves to the square with the fewest onward moves, and backtracks when it is stuck.</source>
        <translation>Pindah ke petak dengan gerakan lanjutan paling sedikit, dan merunut balik saat buntu.</translation>
    </message>
    <message>
        <source>List the puzzles with their algorithms and examples.</source>
        <translation>Tampilkan daftar teka-teki beserta algoritma dan contohnya.</translation>
    </message>
    <message>
        <source>No path leads to %1, however you move.</source>
        <translation>Tidak ada lintasan ke %1, ke mana pun Anda bergerak.</translation>
    </message>
    <message>
        <source>add s, shift left and right, call PLACE()</source>
        <translation>tambah s, geser kiri dan kanan, TARUH()</translation>
    </message>
    <message>
        <source>Stop when the search&apos;s tables need more than this many megabytes.</source>
        <translation>Berhenti bila tabel pencarian memerlukan lebih dari sekian megabyte.</translation>
    </message>
    <message>
        <source>for each successor s of n:</source>
        <translation>untuk tiap suksesor s dari n:</translation>
    </message>
    <message>
        <source>%1 cannot be both the goal and blocked.</source>
        <translation>%1 tidak bisa menjadi tujuan sekaligus diblokir.</translation>
    </message>
    <message>
        <source>not optimal</source>
        <translation>tidak optimal</translation>
    </message>
    <message>
        <source>else: mark s, add it to the queue</source>
        <translation>selain itu: tandai s, antrikan</translation>
    </message>
    <message>
        <source>put a queen on s, strike out, call PLACE()</source>
        <translation>taruh ratu di s, coret, panggil TARUH()</translation>
    </message>
    <message>
        <source>To look for more solutions, take back the queen on %1.</source>
        <translation>Untuk mencari solusi lain, angkat ratu di %1.</translation>
    </message>
    <message>
        <source>put a queen on s, call PLACE()</source>
        <translation>taruh ratu di s, panggil TARUH()</translation>
    </message>
    <message>
        <source>r ← an empty row, or an attacked queen&apos;s</source>
        <translation>r ← baris kosong, atau yang diserang</translation>
    </message>
    <message>
        <source>Give an example or a lab file, not both.</source>
        <translation>Berikan contoh atau berkas lab, jangan keduanya.</translation>
    </message>
    <message>
        <source>What is written on the stickers.</source>
        <translation>Tulisan pada stiker.</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>solusi</translation>
    </message>
    <message>
        <source>%1 has too many cells. A row is %2.</source>
        <translation>%1 kelebihan sel. Format barisnya %2.</translation>
    </message>
    <message>
        <source>Put the start, %1, on the stack.</source>
        <translation>Masukkan simpul awal, %1, ke tumpukan.</translation>
    </message>
    <message>
        <source>no solution</source>
        <translation>tanpa solusi</translation>
    </message>
    <message>
        <source>The goal&apos;s own estimate is %1, not 0, so the estimates may be for another goal.</source>
        <translation>Taksiran pada tujuan adalah %1, bukan 0, jadi taksiran ini mungkin untuk tujuan lain.</translation>
    </message>
    <message>
        <source>else: move to s, call TOUR(s)</source>
        <translation>selain itu: ke s, panggil TUR(s)</translation>
    </message>
    <message>
        <source>Print a row of counts per algorithm. Each gets --time-ms, or else two seconds.</source>
        <translation>Cetak sebaris hitungan per algoritma. Masing-masing diberi waktu --time-ms, atau dua detik.</translation>
    </message>
    <message>
        <source>at fault</source>
        <translation>bermasalah</translation>
    </message>
    <message>
        <source>Bit masks</source>
        <translation>Bit mask</translation>
    </message>
    <message>
        <source>The lab file has no tab for %1.</source>
        <translation>Berkas lab tidak memiliki tab untuk %1.</translation>
    </message>
    <message>
        <source>SEARCH(n):</source>
        <translation>CARI(n):</translation>
    </message>
    <message>
        <source>There is no solution: every possibility has been ruled out.</source>
        <translation>Tidak ada solusi: semua kemungkinan sudah gugur.</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n group(s).</source>
        <translation>
            <numerusform>%1 dalam %Ln kelompok.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Pola</translation>
    </message>
    <message>
        <source>The estimate h. Manhattan can overestimate; the others never do.</source>
        <translation>Taksiran h. Manhattan dapat menaksir terlalu tinggi; yang lain tidak pernah.</translation>
    </message>
    <message>
        <source>Row %1 has the fewest safe squares left (%2), so fill it next.</source>
        <translation>Baris %1 punya sisa petak aman paling sedikit (%2), jadi isi baris itu dulu.</translation>
    </message>
    <message>
        <source>A path needs a square to go to, such as c2.</source>
        <translation>Lintasan memerlukan petak tujuan, misalnya c2.</translation>
    </message>
    <message>
        <source>Nothing is left to try with a queen on %1, so take it back.</source>
        <translation>Tidak ada lagi yang bisa dicoba dengan ratu di %1, jadi angkat ratu itu.</translation>
    </message>
    <message>
        <source>First solution</source>
        <translation>Solusi pertama</translation>
    </message>
    <message>
        <source>The first meeting is not the cheapest</source>
        <translation>Pertemuan pertama bukan yang termurah</translation>
    </message>
    <message>
        <source>else, for each later square s:</source>
        <translation>selain itu, tiap petak s sesudahnya:</translation>
    </message>
    <message>
        <source>There is no graph to search. Give an edge list or a DOT file.</source>
        <translation>Tidak ada graf untuk ditelusuri. Berikan daftar sisi atau berkas DOT.</translation>
    </message>
    <message>
        <source>%1 does not end in .png, .svg or .pdf.</source>
        <translation>%1 tidak berakhiran .png, .svg, atau .pdf.</translation>
    </message>
    <message>
        <source>Solution length</source>
        <translation>Panjang solusi</translation>
    </message>
    <message>
        <source>Depth-first search under a rising bound on f = g + h. Finds the cheapest path if h never overestimates.</source>
        <translation>DFS dengan batas f = g + h yang terus dinaikkan. Menemukan lintasan termurah jika h tidak pernah melebihi biaya sebenarnya.</translation>
    </message>
    <message>
        <source> (%1 ties, but comes later by name)</source>
        <translation> (%1 seri, tetapi kalah urutan nama)</translation>
    </message>
    <message>
        <source>Visit %1, the top of the stack, at depth %2.</source>
        <translation>Kunjungi %1, puncak tumpukan, pada kedalaman %2.</translation>
    </message>
    <message>
        <source>if s was reached as cheaply: skip it</source>
        <translation>jika s sudah dicapai semurah ini: lewati</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Berkas tidak ditemukan.</translation>
    </message>
    <message>
        <source>Facelets that need not make a real cube yet, as the window saves them.</source>
        <translation>Susunan stiker yang belum tentu sah, sebagaimana disimpan oleh jendela.</translation>
    </message>
    <message>
        <source>Frontier after it</source>
        <translation>Simpul hidup sesudahnya</translation>
    </message>
    <message>
        <source>The graph has no nodes.</source>
        <translation>Graf tidak memiliki simpul.</translation>
    </message>
    <message numerus="yes">
        <source>try its %n turn(s)</source>
        <translation>
            <numerusform>coba %Ln putarannya</numerusform>
        </translation>
    </message>
    <message>
        <source>Brute force</source>
        <translation>Brute force</translation>
    </message>
    <message>
        <source>length</source>
        <translation>panjang</translation>
    </message>
    <message>
        <source>mark n</source>
        <translation>tandai n</translation>
    </message>
    <message>
        <source>Put the start, %1, in the queue, with %2.</source>
        <translation>Masukkan simpul awal, %1, ke antrian, dengan %2.</translation>
    </message>
    <message>
        <source>A %1×%2 board is too small for a closed tour.</source>
        <translation>Papan %1×%2 terlalu kecil untuk tur tertutup.</translation>
    </message>
    <message>
        <source>if two attack each other: reject</source>
        <translation>jika ada yang saling serang: tolak</translation>
    </message>
    <message>
        <source>From %1, reach %2. Goals are tested on generation and this is the goal, so stop.</source>
        <translation>Dari %1, capai %2. Tujuan diuji saat simpul dibangkitkan dan inilah tujuannya, jadi berhenti.</translation>
    </message>
    <message>
        <source>Take the knight to %1 in as few moves as you can.</source>
        <translation>Bawa kuda ke %1 dengan gerakan sesedikit mungkin.</translation>
    </message>
    <message>
        <source>%1 cannot do this task. %2</source>
        <translation>%1 tidak cocok. %2</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>jingga</translation>
    </message>
    <message>
        <source>placed</source>
        <translation>ditaruh</translation>
    </message>
    <message>
        <source>Node limit</source>
        <translation>Batas simpul</translation>
    </message>
    <message>
        <source>pruned</source>
        <translation>dipangkas</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>Teka-teki</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) above</source>
        <translation>
            <numerusform>%Ln aras di atas</numerusform>
        </translation>
    </message>
    <message>
        <source>Cubes at each distance</source>
        <translation>Banyaknya kubus pada tiap jarak</translation>
    </message>
    <message>
        <source>From %1, reach %2. It is not on the current path, so go deeper.</source>
        <translation>Dari %1, capai %2. Simpul ini tidak ada di lintasan saat ini, jadi telusuri lebih dalam.</translation>
    </message>
    <message>
        <source>result</source>
        <translation>hasil</translation>
    </message>
    <message>
        <source>There is no algorithm %1 for this puzzle.</source>
        <translation>Tidak ada algoritma %1 untuk teka-teki ini.</translation>
    </message>
    <message numerus="yes">
        <source>Start with the %n given queen(s).</source>
        <translation>
            <numerusform>Mulai dengan %Ln ratu awal.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is too small: the least is %2.</source>
        <translation>%1 terlalu kecil: minimumnya %2.</translation>
    </message>
    <message>
        <source>else M/2, M/2 + 2, …, then turned 180°</source>
        <translation>atau M/2, M/2 + 2, …, lalu diputar 180°</translation>
    </message>
    <message>
        <source>Its &quot;options&quot; are missing.</source>
        <translation>Bagian &quot;options&quot; tidak ada.</translation>
    </message>
    <message>
        <source>Facelets</source>
        <translation>Stiker</translation>
    </message>
    <message>
        <source>The search</source>
        <translation>Pencarian</translation>
    </message>
    <message>
        <source>The knight is on %1, at move %2, with %3 to go.</source>
        <translation>Kuda berada di %1, pada gerakan %2, dengan sisa %3 petak.</translation>
    </message>
    <message>
        <source>solved</source>
        <translation>terpecahkan</translation>
    </message>
    <message>
        <source>put its queen in the next column of:</source>
        <translation>taruh ratu di kolom berikutnya dari:</translation>
    </message>
    <message>
        <source>24 letters of faces (URFDLB) or colours (WRGYOB): the faces U R F D L B, each row by row as in the net.</source>
        <translation>24 huruf sisi (URFDLB) atau warna (WRGYOB): sisi U R F D L B, masing-masing per baris seperti pada jaring-jaring.</translation>
    </message>
    <message>
        <source>put the start in the queue, with g = 0</source>
        <translation>antrikan simpul awal, dengan g = 0</translation>
    </message>
    <message>
        <source>You have finished. Click the knight to take a move back.</source>
        <translation>Anda sudah selesai. Klik kuda untuk membatalkan satu gerakan.</translation>
    </message>
    <message>
        <source>Letter %1, %2, is neither a face (URFDLB) nor a colour (WRGYOB).</source>
        <translation>Huruf ke-%1, %2, bukan sisi (URFDLB) maupun warna (WRGYOB).</translation>
    </message>
    <message>
        <source>%1 cannot be both the start and blocked.</source>
        <translation>%1 tidak bisa menjadi petak awal sekaligus diblokir.</translation>
    </message>
    <message>
        <source>f3 to a8: BFS visits all 64 squares</source>
        <translation>f3 ke a8: BFS mengunjungi semua 64 petak</translation>
    </message>
    <message>
        <source>A solved cube to turn</source>
        <translation>Kubus selesai untuk diputar</translation>
    </message>
    <message numerus="yes">
        <source>You reached the goal in %n move(s). No path is shorter.</source>
        <translation>
            <numerusform>Anda mencapai tujuan dalam %Ln gerakan. Tidak ada lintasan yang lebih pendek.</numerusform>
        </translation>
    </message>
    <message>
        <source>Goal test</source>
        <translation>Uji tujuan</translation>
    </message>
    <message>
        <source>After %1 the estimate is %2, but the true distance is %3.</source>
        <translation>Setelah %1 taksirannya %2, padahal jarak sebenarnya %3.</translation>
    </message>
    <message>
        <source>Print every step with its explanation.</source>
        <translation>Cetak setiap langkah beserta penjelasannya.</translation>
    </message>
    <message>
        <source>Write to this file, not to standard output.</source>
        <translation>Tulis ke berkas ini, bukan ke keluaran standar.</translation>
    </message>
    <message>
        <source>Solve once for each line of this file, which holds a value for --%1.</source>
        <translation>Pecahkan sekali untuk tiap baris berkas ini, yang berisi nilai untuk --%1.</translation>
    </message>
    <message>
        <source>%1 is the last square: the tour is complete.</source>
        <translation>%1 adalah petak terakhir: tur sudah lengkap.</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>kuning</translation>
    </message>
    <message numerus="yes">
        <source>It reaches %n square(s) not yet visited.</source>
        <translation>
            <numerusform>Dari sini terjangkau %Ln petak yang belum dikunjungi.</numerusform>
        </translation>
    </message>
    <message>
        <source>if it must close and cannot: give up on n</source>
        <translation>jika harus tertutup tapi tak bisa: lepas n</translation>
    </message>
    <message>
        <source>take the move to n back</source>
        <translation>batalkan gerakan ke n</translation>
    </message>
    <message>
        <source>full boards tested</source>
        <translation>papan penuh yang diuji</translation>
    </message>
    <message>
        <source>That is the depth limit, so go no deeper.</source>
        <translation>Itu batas kedalaman, jadi jangan telusuri lebih dalam.</translation>
    </message>
    <message>
        <source>Which of two equal nodes goes first.</source>
        <translation>Mana yang didahulukan dari dua simpul yang bernilai sama.</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Contoh:</translation>
    </message>
    <message>
        <source> (%1 ties, but is older)</source>
        <translation> (%1 seri, tetapi lebih lama)</translation>
    </message>
    <message>
        <source>From %1, reach %2. It has been in the queue since step %3, so skip it.</source>
        <translation>Dari %1, capai %2. Simpul ini sudah ada di antrian sejak langkah %3, jadi lewati.</translation>
    </message>
    <message>
        <source>fundamental</source>
        <translation>solusi dasar</translation>
    </message>
    <message>
        <source>Both %1 and %2 hold numbers. Rename the right one to %3.</source>
        <translation>%1 dan %2 sama-sama berisi bilangan. Beri nama %3 pada kolom yang akan dipakai.</translation>
    </message>
    <message>
        <source> (%1 ties, but is newer)</source>
        <translation> (%1 seri, tetapi lebih baru)</translation>
    </message>
    <message>
        <source>From %1, reach %2. Its %3 is over the bound of %4, so cut it off.</source>
        <translation>Dari %1, capai %2. Nilai %3 melebihi batas %4, jadi pangkas.</translation>
    </message>
    <message>
        <source>Knight&apos;s tour from %1 on %2×%3</source>
        <translation>Tur kuda dari %1 pada papan %2×%3</translation>
    </message>
    <message>
        <source>Uniform-cost search from both ends, until no better meeting is possible. Finds the cheapest path.</source>
        <translation>UCS dari kedua ujung, sampai tidak mungkin ada pertemuan yang lebih baik. Menemukan lintasan termurah.</translation>
    </message>
    <message>
        <source>half turns</source>
        <translation>setengah putaran</translation>
    </message>
    <message>
        <source>Half turns</source>
        <translation>Setengah putaran</translation>
    </message>
    <message>
        <source>The formula gives the next one, with no search.</source>
        <translation>Rumus menentukan ratu berikutnya, tanpa pencarian.</translation>
    </message>
    <message>
        <source>On a board four squares wide, a closed tour would alternate between outer and inner lines, and so never reach the outer squares of one colour.</source>
        <translation>Pada papan selebar empat petak, tur tertutup akan berselang-seling antara lajur luar dan dalam, sehingga tidak pernah mencapai petak luar dari salah satu warna.</translation>
    </message>
    <message>
        <source>else: call DFS(s)</source>
        <translation>selain itu: panggil DFS(s)</translation>
    </message>
    <message>
        <source>else: call DLS(s)</source>
        <translation>selain itu: panggil DLS(s)</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <translation>Awal: %1</translation>
    </message>
    <message>
        <source>The name %1 has a control character in it.</source>
        <translation>Nama %1 mengandung karakter kontrol.</translation>
    </message>
    <message>
        <source>Give one value or a file of them, not both.</source>
        <translation>Berikan satu nilai atau satu berkas, jangan keduanya.</translation>
    </message>
    <message>
        <source>DFS(n):</source>
        <translation>DFS(n):</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>belum dicapai</translation>
    </message>
    <message>
        <source>repeat:</source>
        <translation>ulangi:</translation>
    </message>
    <message>
        <source>Tries every board with one queen per row and column: 40,320 for N = 8.</source>
        <translation>Mencoba setiap papan dengan satu ratu per baris dan kolom: 40.320 untuk N = 8.</translation>
    </message>
    <message>
        <source>for each free s, fewest onward moves first:</source>
        <translation>untuk tiap s bebas, lanjutan tersedikit dulu:</translation>
    </message>
    <message>
        <source>for each square n with dist[n] = d − 1:</source>
        <translation>untuk tiap petak n, jarak[n] = d − 1:</translation>
    </message>
    <message>
        <source>waiting, from the goal</source>
        <translation>menunggu, dari tujuan</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 bukan bilangan.</translation>
    </message>
    <message>
        <source>N, in the last row, if N is odd</source>
        <translation>N, di baris terakhir, jika N ganjil</translation>
    </message>
    <message>
        <source>The lab file has two tabs for %1.</source>
        <translation>Berkas lab memiliki dua tab untuk %1.</translation>
    </message>
    <message>
        <source>%1 and %2 have one move each, and a tour can end on only one of them.</source>
        <translation>%1 dan %2 masing-masing hanya punya satu gerakan, padahal tur hanya dapat berakhir di salah satunya.</translation>
    </message>
    <message>
        <source>Heuristics</source>
        <translation>Heuristik</translation>
    </message>
    <message>
        <source>Manhattan shares</source>
        <translation>Andil Manhattan</translation>
    </message>
    <message>
        <source>Closed knight&apos;s tour from %1 on %2×%3</source>
        <translation>Tur kuda tertutup dari %1 pada papan %2×%3</translation>
    </message>
    <message>
        <source>DLS(n):</source>
        <translation>DLS(n):</translation>
    </message>
    <message>
        <source>shortest paths</source>
        <translation>lintasan terpendek</translation>
    </message>
    <message>
        <source>Manhattan sum %1</source>
        <translation>jumlah Manhattan %1</translation>
    </message>
    <message>
        <source>Estimates (*.csv *.tsv *.txt)</source>
        <translation>Taksiran (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>diblokir</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Diblokir</translation>
    </message>
    <message>
        <source>Count the solutions for 14 queens</source>
        <translation>Menghitung solusi untuk 14 ratu</translation>
    </message>
    <message numerus="yes">
        <source>Solved: %1 to %2 in %n move(s), at cost %3.</source>
        <translation>
            <numerusform>Terpecahkan: %1 ke %2 dalam %Ln gerakan, dengan biaya %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Algorithms:</source>
        <translation>Algoritma:</translation>
    </message>
    <message>
        <source>%1 is the next free bit, so put a queen there and shift the diagonal masks.</source>
        <translation>%1 adalah bit bebas berikutnya, jadi taruh ratu di sana dan geser mask diagonal.</translation>
    </message>
    <message>
        <source>A graph writes its edges with --. For -&gt;, begin with digraph.</source>
        <translation>Sisi pada graph ditulis dengan --. Untuk -&gt;, awali dengan digraph.</translation>
    </message>
    <message>
        <source>%1. Added in step %2, and stale now: a cheaper path has been found.</source>
        <translation>%1. Dimasukkan pada langkah %2, dan kini usang: ada lintasan yang lebih murah.</translation>
    </message>
    <message>
        <source>Stop after this many milliseconds.</source>
        <translation>Berhenti setelah sekian milidetik.</translation>
    </message>
    <message>
        <source>From %1, reach %2. It was visited in step %3, so skip it.</source>
        <translation>Dari %1, capai %2. Simpul ini sudah dikunjungi pada langkah %3, jadi lewati.</translation>
    </message>
    <message>
        <source>if n is at the limit: cut it off</source>
        <translation>jika n ada di batas: pangkas</translation>
    </message>
    <message>
        <source>The queen on %1 attacks %2 %3, so skip it.</source>
        <translation>Ratu di %1 menyerang %2 %3, jadi lewati.</translation>
    </message>
    <message>
        <source>while the queue is not empty:</source>
        <translation>selama antrian tidak kosong:</translation>
    </message>
    <message>
        <source>log scale</source>
        <translation>skala log</translation>
    </message>
    <message>
        <source>n ← take the node with the smallest g</source>
        <translation>n ← ambil simpul dengan g terkecil</translation>
    </message>
    <message>
        <source>n ← take the node with the smallest h</source>
        <translation>n ← ambil simpul dengan h terkecil</translation>
    </message>
    <message>
        <source>Memory limit (MB)</source>
        <translation>Batas memori (MB)</translation>
    </message>
    <message>
        <source>Random scramble…</source>
        <translation>Acakan sembarang…</translation>
    </message>
    <message>
        <source>From %1, reach %2 at cost %3. Step %4 already reached it at cost %5, so skip it.</source>
        <translation>Dari %1, capai %2 dengan biaya %3. Langkah %4 sudah mencapainya dengan biaya %5, jadi lewati.</translation>
    </message>
    <message>
        <source>Stopped at the time limit, after %1, with %2 visited.</source>
        <translation>Berhenti pada batas waktu, setelah %1, dengan %2 simpul dikunjungi.</translation>
    </message>
    <message>
        <source>Stopped at the node limit, with %1 visited.</source>
        <translation>Berhenti pada batas simpul, dengan %1 simpul dikunjungi.</translation>
    </message>
    <message>
        <source>return the best meeting, if any</source>
        <translation>kembalikan pertemuan terbaik, jika ada</translation>
    </message>
    <message>
        <source>discarded</source>
        <translation>dibuang</translation>
    </message>
    <message>
        <source>Solutions that keep the given queens: %1.</source>
        <translation>Solusi yang mempertahankan ratu awal: %1.</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Menurut nama</translation>
    </message>
    <message>
        <source>You are stuck after %1 of %2 squares. Click the knight to take a move back.</source>
        <translation>Anda menemui jalan buntu setelah %1 dari %2 petak. Klik kuda untuk membatalkan satu gerakan.</translation>
    </message>
    <message numerus="yes">
        <source>The masks leave %n free square(s) in row %1.</source>
        <translation>
            <numerusform>Mask menyisakan %Ln petak bebas di baris %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>put r&apos;s queen where it is attacked least</source>
        <translation>taruh ratu r di petak minim serangan</translation>
    </message>
    <message>
        <source>Follows each path as far as it goes before it backtracks. Finds a path, not always the shortest.</source>
        <translation>Mengikuti setiap lintasan sejauh mungkin sebelum merunut balik. Menemukan lintasan, tidak selalu yang terpendek.</translation>
    </message>
    <message>
        <source>%1 visited, %2</source>
        <translation>%1 dikunjungi, %2</translation>
    </message>
    <message>
        <source>This puzzle has no option %1 to compare by.</source>
        <translation>Teka-teki ini tidak punya opsi %1 untuk dibandingkan.</translation>
    </message>
    <message>
        <source>3×3: the centre cannot be reached</source>
        <translation>3×3: petak tengah tak tercapai</translation>
    </message>
    <message>
        <source>The board is full and no queen attacks another: solution number %1.</source>
        <translation>Papan penuh dan tidak ada ratu yang saling menyerang: solusi ke-%1.</translation>
    </message>
    <message>
        <source>Stop after visiting this many nodes.</source>
        <translation>Berhenti setelah mengunjungi simpul sebanyak ini.</translation>
    </message>
    <message>
        <source>if N queens stand:</source>
        <translation>jika sudah N ratu:</translation>
    </message>
    <message>
        <source>The corner at %1 is %2. No corner has these colours in this order.</source>
        <translation>Sudut %1 berwarna %2. Tak ada sudut dengan warna ini dalam urutan ini.</translation>
    </message>
    <message>
        <source>call DLS(start); stop if nothing was cut off</source>
        <translation>panggil DLS(awal); stop jika tanpa pemangkasan</translation>
    </message>
    <message>
        <source>Standard output cannot be written: %1.</source>
        <translation>Keluaran standar tidak dapat ditulisi: %1.</translation>
    </message>
    <message>
        <source>A* reopens a node</source>
        <translation>A* membuka ulang simpul</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>dilewati</translation>
    </message>
    <message>
        <source>Sticker numbers</source>
        <translation>Nomor stiker</translation>
    </message>
    <message>
        <source>backtrack</source>
        <translation>runut balik</translation>
    </message>
    <message>
        <source>Start with an empty board.</source>
        <translation>Mulai dengan papan kosong.</translation>
    </message>
    <message>
        <source>if s has no dist: dist[s] ← d</source>
        <translation>jika jarak[s] kosong: jarak[s] ← d</translation>
    </message>
    <message>
        <source>move to s, call TOUR(s)</source>
        <translation>ke s, panggil TUR(s)</translation>
    </message>
    <message>
        <source>The lab file has no &quot;tabs&quot;.</source>
        <translation>Berkas lab tidak memiliki &quot;tabs&quot;.</translation>
    </message>
    <message>
        <source>first node</source>
        <translation>simpul pertama</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>kolom</translation>
    </message>
    <message>
        <source>Stopped on request, with %1 visited.</source>
        <translation>Dihentikan atas permintaan, dengan %1 simpul dikunjungi.</translation>
    </message>
    <message>
        <source>if s is marked: skip it</source>
        <translation>jika s bertanda: lewati</translation>
    </message>
    <message>
        <source>if s is on the tour: skip it</source>
        <translation>jika s ada di tur: lewati</translation>
    </message>
    <message>
        <source>if n is the goal: return its path</source>
        <translation>jika n tujuan: kembalikan lintasan</translation>
    </message>
    <message>
        <source>Scramble</source>
        <translation>Acakan</translation>
    </message>
    <message>
        <source>Start from a worked example; puzzlelab list names them.</source>
        <translation>Mulai dari sebuah contoh; daftarnya ada di puzzlelab list.</translation>
    </message>
    <message>
        <source>There are no rows of data. A row is %1.</source>
        <translation>Tidak ada baris data. Format barisnya %1.</translation>
    </message>
    <message>
        <source>On generation</source>
        <translation>Saat dibangkitkan</translation>
    </message>
    <message>
        <source>From %1, reach %2. Its %3 is within the bound of %4, so go deeper.</source>
        <translation>Dari %1, capai %2. Nilai %3 tidak melebihi batas %4, jadi telusuri lebih dalam.</translation>
    </message>
    <message>
        <source>8 queens: the first solution</source>
        <translation>8 ratu: solusi pertama</translation>
    </message>
    <message>
        <source>An edge list with rows of from,to[,cost], or a DOT file.</source>
        <translation>Daftar sisi dengan baris from,to[,cost], atau berkas DOT.</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>dihentikan</translation>
    </message>
    <message>
        <source>Solution %1</source>
        <translation>Solusi %1</translation>
    </message>
    <message>
        <source>A lab file, an edge list or a DOT file to open in the window.</source>
        <translation>Berkas lab, daftar sisi, atau berkas DOT untuk dibuka di jendela.</translation>
    </message>
    <message>
        <source>IDA* with the pattern heuristic will finish, and so will the fast solver.</source>
        <translation>IDA* dengan heuristik pola akan selesai, begitu pula pemecah cepat.</translation>
    </message>
    <message>
        <source>current</source>
        <translation>saat ini</translation>
    </message>
    <message>
        <source>if N queens stand: report a solution</source>
        <translation>jika sudah N ratu: laporkan solusi</translation>
    </message>
    <message>
        <source>%1 has a comma in it. Write the number with a point, or in quotes.</source>
        <translation>%1 mengandung koma. Tulis bilangannya dengan titik, atau dalam tanda kutip.</translation>
    </message>
    <message>
        <source>Start the tour on %1.</source>
        <translation>Mulai tur di %1.</translation>
    </message>
    <message>
        <source>if s is the goal: return its path</source>
        <translation>jika s tujuan: kembalikan lintasan</translation>
    </message>
    <message>
        <source>The round is complete and the goal, %1, is at distance %2; shortest paths: %3.</source>
        <translation>Putaran selesai dan tujuan, %1, berjarak %2; banyak lintasan terpendek: %3.</translation>
    </message>
    <message>
        <source>take the row with the fewest safe squares</source>
        <translation>ambil baris dengan petak aman tersedikit</translation>
    </message>
    <message>
        <source>if n has a cheaper copy: skip it</source>
        <translation>jika ada n yang lebih murah: lewati</translation>
    </message>
    <message>
        <source>A number of random turns, or &quot;state&quot; for any cube, each as likely. The seed decides which.</source>
        <translation>Banyaknya putaran acak, atau &quot;state&quot; untuk kubus mana pun dengan peluang sama. Seed menentukan hasilnya.</translation>
    </message>
    <message>
        <source>A shortest path, or a tour that visits every free square once.</source>
        <translation>Lintasan terpendek, atau tur yang mengunjungi setiap petak bebas tepat sekali.</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Thread</translation>
    </message>
    <message>
        <source>An empty graph</source>
        <translation>Graf kosong</translation>
    </message>
    <message>
        <source>Each face one colour however the cube is held, or each colour on its own face.</source>
        <translation>Tiap sisi satu warna bagaimanapun kubus dipegang, atau tiap warna di sisinya sendiri.</translation>
    </message>
    <message>
        <source>There is a zero byte here, so this is not a text file.</source>
        <translation>Ada byte nol di sini, jadi ini bukan berkas teks.</translation>
    </message>
    <message>
        <source>From %1, reach %2. It is on the current path, so skip it: that would be a cycle.</source>
        <translation>Dari %1, capai %2. Simpul ini ada di lintasan saat ini, jadi lewati agar tidak terjadi siklus.</translation>
    </message>
    <message>
        <source>%1 is the name of a picture, but this is text. End it in .txt, .csv or .json.</source>
        <translation>%1 adalah nama gambar, padahal ini teks. Akhiri dengan .txt, .csv, atau .json.</translation>
    </message>
    <message>
        <source>Uniform cost (UCS)</source>
        <translation>Uniform cost (UCS)</translation>
    </message>
    <message>
        <source>There are too many rows: the limit is %1.</source>
        <translation>Baris terlalu banyak: batasnya %1.</translation>
    </message>
    <message>
        <source>Closed tour</source>
        <translation>Tur tertutup</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 dan %2 lainnya</translation>
    </message>
    <message>
        <source>Pocket Cube %1, %2, %3</source>
        <translation>Kubus 2×2 %1, %2, %3</translation>
    </message>
    <message>
        <source>if a queen attacks s: skip it</source>
        <translation>jika s diserang ratu: lewati</translation>
    </message>
    <message>
        <source>Graph traversal from %1</source>
        <translation>Traversal graf dari %1</translation>
    </message>
    <message>
        <source>There is no step %1: the last is %2.</source>
        <translation>Tidak ada langkah %1: yang terakhir adalah %2.</translation>
    </message>
    <message>
        <source>This puzzle has no option %1.</source>
        <translation>Teka-teki ini tidak memiliki opsi %1.</translation>
    </message>
    <message>
        <source>if dist[s] &lt; d: skip it</source>
        <translation>jika jarak[s] &lt; d: lewati</translation>
    </message>
    <message>
        <source>Backtracking that reads the free squares off three bit masks, and tests no others.</source>
        <translation>Runut balik yang membaca petak bebas dari tiga bit mask, tanpa menguji petak lain.</translation>
    </message>
    <message>
        <source>if a row has no safe square: give up</source>
        <translation>jika ada baris tanpa petak aman: gagal</translation>
    </message>
    <message>
        <source>Put the start, %1, in the forward queue, with g = 0.</source>
        <translation>Masukkan simpul awal, %1, ke antrian maju, dengan g = 0.</translation>
    </message>
    <message>
        <source>The solution has %1 moves, and the limit for a strip is %2.</source>
        <translation>Solusinya %1 gerakan, sedangkan batas untuk deretan adalah %2.</translation>
    </message>
    <message>
        <source>else: make s live</source>
        <translation>selain itu: hidupkan s</translation>
    </message>
    <message>
        <source>There is no puzzle %1 in this version of Puzzle Lab.</source>
        <translation>Tidak ada teka-teki %1 di Puzzle Lab versi ini.</translation>
    </message>
    <message>
        <source>fixed goal</source>
        <translation>tujuan tetap</translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s), all solutions</source>
        <translation>
            <numerusform>%Ln ratu, semua solusi</numerusform>
        </translation>
    </message>
    <message>
        <source>2, 4, …, M, 1, 3, … if M mod 6 ≠ 2</source>
        <translation>2, 4, …, M, 1, 3, … jika M mod 6 ≠ 2</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Tampilkan versi.</translation>
    </message>
    <message>
        <source>The graph itself, in DOT: &quot;graph { a -- b }&quot;.</source>
        <translation>Grafnya sendiri, dalam DOT: &quot;graph { a -- b }&quot;.</translation>
    </message>
    <message>
        <source>n ← take the front of the queue</source>
        <translation>n ← ambil dari depan antrian</translation>
    </message>
    <message>
        <source>Try each unused column in row %1, without looking at diagonals.</source>
        <translation>Coba setiap kolom yang belum dipakai di baris %1, tanpa melihat diagonal.</translation>
    </message>
    <message>
        <source>There is not enough memory for this input.</source>
        <translation>Memori tidak cukup untuk masukan ini.</translation>
    </message>
    <message>
        <source>M ← N, or N − 1 if N is odd</source>
        <translation>M ← N, atau N − 1 jika N ganjil</translation>
    </message>
    <message>
        <source>The repairs are going round in circles, so give up on this board.</source>
        <translation>Perbaikan hanya berputar-putar, jadi tinggalkan papan ini.</translation>
    </message>
    <message>
        <source>From %1, reach %2. It is new, so mark it and add it to the back of the queue.</source>
        <translation>Dari %1, capai %2. Simpul ini baru, jadi tandai dan masukkan ke belakang antrian.</translation>
    </message>
    <message>
        <source>The picture&apos;s size in pixels, such as 1920x1080.</source>
        <translation>Ukuran gambar dalam piksel, misalnya 1920x1080.</translation>
    </message>
    <message>
        <source>Recording ended at step %1; the search went on, and its counts are exact.</source>
        <translation>Rekaman berakhir pada langkah %1; pencarian berlanjut, dan hitungannya tetap tepat.</translation>
    </message>
    <message>
        <source>Move to %1: of the squares left to try, it has the fewest onward moves (%2).</source>
        <translation>Pindah ke %1: di antara petak yang belum dicoba, gerakan lanjutannya paling sedikit (%2).</translation>
    </message>
    <message>
        <source>if s is on the path: skip it</source>
        <translation>jika s ada di lintasan: lewati</translation>
    </message>
    <message>
        <source>attacked</source>
        <translation>diserang</translation>
    </message>
    <message>
        <source>if both sides reach s: update best</source>
        <translation>jika bertemu di s: perbarui terbaik</translation>
    </message>
    <message>
        <source>Stack, top first</source>
        <translation>Tumpukan, dari puncak</translation>
    </message>
    <message>
        <source>The queens on %1 and %2 attack each other %3.</source>
        <translation>Ratu di %1 dan %2 saling menyerang %3.</translation>
    </message>
    <message>
        <source>numbers: safe squares left</source>
        <translation>angka: sisa petak aman</translation>
    </message>
    <message>
        <source>Solutions: %1 in all, and %2 up to rotation and reflection.</source>
        <translation>Solusi: %1 seluruhnya, dan %2 jika hasil rotasi dan pencerminan dianggap sama.</translation>
    </message>
    <message>
        <source>Seven turns, by IDA* with pattern databases</source>
        <translation>Tujuh putaran, dengan IDA* dan basis data pola</translation>
    </message>
    <message>
        <source>The text ends too soon. Expected: %1</source>
        <translation>Teks berakhir terlalu awal. Seharusnya ada: %1</translation>
    </message>
    <message>
        <source>Every square is visited, but %1 is not a move away from the start, so the tour does not close.</source>
        <translation>Semua petak sudah dikunjungi, tetapi %1 tidak berjarak satu gerakan dari petak awal, jadi tur tidak tertutup.</translation>
    </message>
    <message>
        <source>All solutions</source>
        <translation>Semua solusi</translation>
    </message>
    <message>
        <source>No queen attacks %1, so put a queen there.</source>
        <translation>Tidak ada ratu yang menyerang %1, jadi taruh ratu di sana.</translation>
    </message>
    <message>
        <source>From %1, reach %2. It has not been visited, so go deeper.</source>
        <translation>Dari %1, capai %2. Simpul ini belum dikunjungi, jadi telusuri lebih dalam.</translation>
    </message>
    <message>
        <source>Iterative deepening</source>
        <translation>Iterative deepening</translation>
    </message>
    <message>
        <source>The tuned solver: a shortest path or a tour at once, with no steps to watch.</source>
        <translation>Pemecah cepat: langsung memberi lintasan terpendek atau tur, tanpa langkah untuk diamati.</translation>
    </message>
    <message>
        <source>Successors produced, the root excluded, duplicates and rejected ones included. Depth-first algorithms produce them one at a time.</source>
        <translation>Suksesor yang dihasilkan, tanpa akar, termasuk duplikat dan yang ditolak. Algoritma berbasis DFS menghasilkannya satu per satu.</translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <translation>Solusi: %1</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>ditolak</translation>
    </message>
    <message>
        <source>Stop at the first solution, or count them all.</source>
        <translation>Berhenti pada solusi pertama, atau hitung semuanya.</translation>
    </message>
    <message>
        <source>else: add s to the queue of its side</source>
        <translation>selain itu: antrikan s di arahnya</translation>
    </message>
    <message>
        <source>Subgraphs are nested too deeply: the limit is %1.</source>
        <translation>Subgraf bersarang terlalu dalam: batasnya %1.</translation>
    </message>
    <message>
        <source>This run has no solution to draw.</source>
        <translation>Pencarian ini tidak punya solusi untuk digambar.</translation>
    </message>
    <message>
        <source>Pocket Cube</source>
        <translation>Kubus 2×2</translation>
    </message>
    <message>
        <source>Random graph…</source>
        <translation>Graf acak…</translation>
    </message>
    <message>
        <source>%1 is not expected here. Add --help to see the options, and put a value with spaces in quotes.</source>
        <translation>%1 tidak semestinya ada di sini. Tambahkan --help untuk melihat opsi, dan apit nilai yang berspasi dengan tanda kutip.</translation>
    </message>
    <message>
        <source>Strikes out attacked squares, and fills the row with the fewest left.</source>
        <translation>Mencoret petak yang diserang, lalu mengisi baris dengan sisa petak paling sedikit.</translation>
    </message>
    <message>
        <source>Counting the shortest paths, a1 to h8</source>
        <translation>Menghitung lintasan terpendek, a1 ke h8</translation>
    </message>
    <message>
        <source>%1 is not six colours such as #ffffff.</source>
        <translation>%1 bukan enam warna seperti #ffffff.</translation>
    </message>
    <message>
        <source>Put the start, %1, in the queue.</source>
        <translation>Masukkan simpul awal, %1, ke antrian.</translation>
    </message>
    <message>
        <source>The default is light.</source>
        <translation>Bawaannya light.</translation>
    </message>
    <message>
        <source>Put the goal, %1, in the backward queue, with g = 0.</source>
        <translation>Masukkan simpul tujuan, %1, ke antrian mundur, dengan g = 0.</translation>
    </message>
    <message>
        <source>There are too many nodes: the limit is %1.</source>
        <translation>Simpul terlalu banyak: batasnya %1.</translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation>Heuristik</translation>
    </message>
    <message>
        <source>From %1, reach %2. Add it to the backward queue with %3.</source>
        <translation>Dari %1, capai %2. Masukkan ke antrian mundur dengan %3.</translation>
    </message>
    <message>
        <source>Tries the moves in their fixed order, and takes a move back when it is stuck.</source>
        <translation>Mencoba gerakan dalam urutan tetap, dan membatalkan satu gerakan saat buntu.</translation>
    </message>
    <message>
        <source>%1 has not been visited, so move there.</source>
        <translation>%1 belum dikunjungi, jadi pindah ke sana.</translation>
    </message>
    <message>
        <source>Stopped for lack of memory (the limit is %1 MB), with %2 visited.</source>
        <translation>Berhenti karena kehabisan memori (batasnya %1 MB), dengan %2 simpul dikunjungi.</translation>
    </message>
    <message>
        <source>e6 to c2, in two moves</source>
        <translation>e6 ke c2, dalam dua gerakan</translation>
    </message>
    <message>
        <source>There are too many turns: the limit is %1.</source>
        <translation>Putaran terlalu banyak: batasnya %1.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n turn(s); the shortest is %1.</source>
        <translation>
            <numerusform>Terpecahkan dalam %Ln putaran; yang terpendek %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many edges: the limit is %1.</source>
        <translation>Sisi terlalu banyak: batasnya %1.</translation>
    </message>
    <message>
        <source>Quarter turns</source>
        <translation>Seperempat</translation>
    </message>
    <message>
        <source>quarter turns</source>
        <translation>seperempat putaran</translation>
    </message>
    <message>
        <source>Edges lead one way only.</source>
        <translation>Sisi hanya dapat dilalui satu arah.</translation>
    </message>
    <message numerus="yes">
        <source>Solved: %n queen(s), and none attacks another.</source>
        <translation>
            <numerusform>Terpecahkan: %Ln ratu, dan tidak ada yang saling menyerang.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is negative. Costs and estimates must be 0 or more.</source>
        <translation>%1 negatif. Biaya dan taksiran harus 0 atau lebih.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is %1 MB.</source>
        <translation>Berkas terlalu besar: batasnya %1 MB.</translation>
    </message>
    <message>
        <source>Visits the live node with the smallest f = g + h. A goal sets a bound that kills dearer nodes.</source>
        <translation>Mengunjungi simpul hidup dengan f = g + h terkecil. Tujuan yang tercapai menetapkan batas yang mematikan simpul yang lebih mahal.</translation>
    </message>
    <message>
        <source>The traversal is complete: every node that %1 leads to has been visited.</source>
        <translation>Traversal selesai: semua simpul yang dapat dicapai dari %1 sudah dikunjungi.</translation>
    </message>
    <message>
        <source>%1. Added in step %2.</source>
        <translation>%1. Dimasukkan pada langkah %2.</translation>
    </message>
    <message>
        <source>Begin with a depth limit of 0: look at the start alone.</source>
        <translation>Mulai dengan batas kedalaman 0: periksa simpul awal saja.</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>Runut balik</translation>
    </message>
    <message>
        <source>Queue, smallest h first</source>
        <translation>Antrian, h terkecil dulu</translation>
    </message>
    <message>
        <source>There are too many columns: the limit is %1.</source>
        <translation>Kolom terlalu banyak: batasnya %1.</translation>
    </message>
    <message>
        <source>%1 is not a size. Write 8, or 5x8 for width and height.</source>
        <translation>%1 bukan ukuran. Tulis 8, atau 5x8 untuk lebar dan tinggi.</translation>
    </message>
    <message>
        <source>You have completed the tour.</source>
        <translation>Anda telah menyelesaikan tur.</translation>
    </message>
    <message>
        <source>visited</source>
        <translation>dikunjungi</translation>
    </message>
    <message>
        <source>A size of %1 is too large for finding all solutions: the limit is %2.</source>
        <translation>Ukuran %1 terlalu besar untuk mencari semua solusi: batasnya %2.</translation>
    </message>
    <message>
        <source>Fill the next row before repairing anything.</source>
        <translation>Isi baris berikutnya sebelum memperbaiki apa pun.</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>Konstruksi</translation>
    </message>
    <message>
        <source>for d ← 1, 2, … until the goal has a dist:</source>
        <translation>untuk d ← 1, 2, … hingga jarak[tujuan] ada:</translation>
    </message>
    <message>
        <source>take the last queen back</source>
        <translation>angkat ratu terakhir</translation>
    </message>
    <message>
        <source>There is no solution. %1</source>
        <translation>Tidak ada solusi. %1</translation>
    </message>
    <message>
        <source>A tour enters and leaves every square, and some group of squares has too few neighbours for that.</source>
        <translation>Sejumlah petak kekurangan tetangga, sehingga tidak semuanya dapat dimasuki lalu ditinggalkan.</translation>
    </message>
    <message>
        <source>Picture of the distances…</source>
        <translation>Gambar jarak…</translation>
    </message>
    <message>
        <source>A row per visit with the frontier after it, not every step.</source>
        <translation>Satu baris per kunjungan beserta simpul hidup sesudahnya, bukan setiap langkah.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Berkas ini kosong.</translation>
    </message>
    <message>
        <source>From %1, reach %2. Add it to the forward queue with %3.</source>
        <translation>Dari %1, capai %2. Masukkan ke antrian maju dengan %3.</translation>
    </message>
    <message>
        <source>call DFS(start)</source>
        <translation>panggil DFS(awal)</translation>
    </message>
    <message>
        <source>You have visited %1 of %2 squares.</source>
        <translation>Anda telah mengunjungi %1 dari %2 petak.</translation>
    </message>
    <message>
        <source>Depth-first (DFS)</source>
        <translation>Mendalam (DFS)</translation>
    </message>
    <message>
        <source>Take %1 from the backward queue: its %2 is the smallest%3.</source>
        <translation>Ambil %1 dari antrian mundur: nilai %2 adalah yang terkecil%3.</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) made, and you are still on a shortest path.</source>
        <translation>
            <numerusform>Sudah %Ln gerakan, dan Anda masih di lintasan terpendek.</numerusform>
        </translation>
    </message>
    <message>
        <source>Test each square of row %1, from the left.</source>
        <translation>Uji setiap petak di baris %1, dari kiri.</translation>
    </message>
    <message>
        <source>8 queens with bit masks</source>
        <translation>8 ratu dengan bit mask</translation>
    </message>
    <message>
        <source>The entry for %1 at cost %2 is stale: a path that costs %3 was found since. Skip it.</source>
        <translation>Entri %1 dengan biaya %2 sudah usang: telah ditemukan lintasan berbiaya %3. Lewati.</translation>
    </message>
    <message>
        <source>The start, %1, is at distance 0, and there is one way to be there.</source>
        <translation>Petak awal, %1, berjarak 0, dan ada satu cara untuk berada di sana.</translation>
    </message>
    <message>
        <source>The corner at %1 is twisted in place, which no turning can undo.</source>
        <translation>Sudut %1 terpuntir di tempat, dan tak ada putaran yang dapat memperbaikinya.</translation>
    </message>
    <message>
        <source>%1 is not a size such as 1920x1080, with sides from 200 to 6000.</source>
        <translation>%1 bukan ukuran seperti 1920x1080, dengan lebar dan tinggi 200 sampai 6000.</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>menunggu</translation>
    </message>
    <message>
        <source>Its nodes are: %1</source>
        <translation>Simpul yang ada: %1</translation>
    </message>
    <message>
        <source>Queue, front first</source>
        <translation>Antrian, dari depan</translation>
    </message>
    <message>
        <source>Successors turned away without a visit: already seen, attacked, over the bound, stale or killed.</source>
        <translation>Suksesor yang ditolak tanpa dikunjungi: sudah ditemui, diserang, melebihi batas, usang, atau dimatikan.</translation>
    </message>
    <message>
        <source>A quotation mark is opened here and never closed.</source>
        <translation>Tanda kutip dibuka di sini tetapi tidak ditutup.</translation>
    </message>
    <message>
        <source>Depth-first search with limits 0, 1, 2, … Finds the fewest moves with little memory.</source>
        <translation>DFS dengan batas kedalaman 0, 1, 2, … Menemukan lintasan dengan gerakan paling sedikit, dan hemat memori.</translation>
    </message>
    <message>
        <source>Edge lists and DOT (*.csv *.tsv *.txt *.dot *.gv)</source>
        <translation>Daftar sisi dan DOT (*.csv *.tsv *.txt *.dot *.gv)</translation>
    </message>
    <message>
        <source>Nothing is left to try, so the stack is empty.</source>
        <translation>Tidak ada lagi yang bisa dicoba, jadi tumpukan kosong.</translation>
    </message>
    <message>
        <source>Graph search from %1 to %2</source>
        <translation>Pencarian graf dari %1 ke %2</translation>
    </message>
    <message>
        <source>It leads nowhere.</source>
        <translation>Simpul ini buntu.</translation>
    </message>
    <message>
        <source>Visits the node with the cheapest path so far. Finds the cheapest path.</source>
        <translation>Mengunjungi simpul dengan lintasan termurah sejauh ini. Menemukan lintasan termurah.</translation>
    </message>
    <message>
        <source>8 queens: all 40,320 permutations</source>
        <translation>8 ratu: semua 40.320 permutasi</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Berkas tidak dapat dibaca: %1.</translation>
    </message>
    <message>
        <source>The formula puts the queen of row %1 on %2.</source>
        <translation>Rumus menaruh ratu baris %1 di %2.</translation>
    </message>
    <message>
        <source>Open estimates…</source>
        <translation>Buka taksiran…</translation>
    </message>
    <message>
        <source>No tour goes on from %1, so take that move back and return to %2.</source>
        <translation>Tur tidak dapat berlanjut dari %1, jadi batalkan gerakan itu dan kembali ke %2.</translation>
    </message>
    <message>
        <source>The two smallest g add up to %1 + %2 = %3, so no meeting to come can beat %4. Stop.</source>
        <translation>Jumlah dua g terkecil adalah %1 + %2 = %3, jadi tak ada pertemuan lain yang lebih murah dari %4. Berhenti.</translation>
    </message>
    <message>
        <source>along the diagonal</source>
        <translation>di sepanjang diagonal</translation>
    </message>
    <message>
        <source>The picture to write: .png, .svg or .pdf.</source>
        <translation>Gambar yang akan ditulis: .png, .svg, atau .pdf.</translation>
    </message>
    <message>
        <source>With no options of the puzzle&apos;s own, its first example is used.</source>
        <translation>Jika tidak ada opsi khusus teka-teki, contoh pertamanya dipakai.</translation>
    </message>
    <message numerus="yes">
        <source>, with %n given</source>
        <translation>
            <numerusform>, dengan %Ln ratu awal</numerusform>
        </translation>
    </message>
    <message>
        <source>algorithm</source>
        <translation>algoritma</translation>
    </message>
    <message>
        <source>all cores</source>
        <translation>semua inti</translation>
    </message>
    <message numerus="yes">
        <source>You reached the goal in %n move(s); the shortest path takes %1.</source>
        <translation>
            <numerusform>Anda mencapai tujuan dalam %Ln gerakan; lintasan terpendek hanya perlu %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal of a path.</source>
        <translation>Tujuan lintasan.</translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s), first solution</source>
        <translation>
            <numerusform>%Ln ratu, solusi pertama</numerusform>
        </translation>
    </message>
    <message>
        <source>Every move changes colour, so the start&apos;s colour needs as many squares as the other, or one more. It has %1 and the other has %2.</source>
        <translation>Setiap gerakan berganti warna, jadi petak yang sewarna dengan petak awal harus sama banyak dengan warna lainnya, atau lebih satu. Nyatanya ada %1, dan warna lainnya %2.</translation>
    </message>
    <message>
        <source>A* around a wall</source>
        <translation>A* mengitari tembok</translation>
    </message>
    <message>
        <source>Fast (answer only)</source>
        <translation>Cepat (jawaban saja)</translation>
    </message>
    <message>
        <source>none: traverse</source>
        <translation>kosong: traversal</translation>
    </message>
    <message>
        <source>Greedy best-first</source>
        <translation>Greedy best-first</translation>
    </message>
    <message>
        <source>Every square that it reaches has been visited: the knight is stuck.</source>
        <translation>Semua petak yang terjangkau sudah dikunjungi: kuda menemui jalan buntu.</translation>
    </message>
    <message>
        <source>Queens placed: %1 of %2.</source>
        <translation>Ratu yang ditaruh: %1 dari %2.</translation>
    </message>
    <message>
        <source>Open graph…</source>
        <translation>Buka graf…</translation>
    </message>
    <message>
        <source>for each square s of the next row:</source>
        <translation>untuk tiap petak s di baris berikutnya:</translation>
    </message>
    <message>
        <source>return the queens</source>
        <translation>kembalikan semua ratu</translation>
    </message>
    <message>
        <source>%1 could mean %2 or %3. Write %3, or %4 with a fourth decimal.</source>
        <translation>%1 bisa berarti %2 atau %3. Tulis %3, atau %4 dengan empat angka desimal.</translation>
    </message>
    <message>
        <source>Queue, smallest f first</source>
        <translation>Antrian, f terkecil dulu</translation>
    </message>
    <message>
        <source>%1 is at distance %2; ways to get there: %3. Pass them on to its neighbours.</source>
        <translation>%1 berjarak %2; banyak cara ke sana: %3. Teruskan ke tetangganya.</translation>
    </message>
    <message>
        <source>Turns such as &quot;R U2 F&apos;&quot;, made on the solved cube or on the facelets.</source>
        <translation>Putaran seperti &quot;R U2 F&apos;&quot;, pada kubus yang selesai atau pada susunan stiker.</translation>
    </message>
    <message>
        <source>Start again with a bound of %1, the smallest f that the last round cut off.</source>
        <translation>Ulangi dengan batas %1, yaitu f terkecil yang dipangkas pada putaran sebelumnya.</translation>
    </message>
    <message numerus="yes">
        <source>, with %n square(s) blocked</source>
        <translation>
            <numerusform>, dengan %Ln petak diblokir</numerusform>
        </translation>
    </message>
    <message>
        <source>for bound ← h(start), then the least f cut off:</source>
        <translation>untuk batas ← h(awal), lalu min f terpangkas:</translation>
    </message>
    <message>
        <source>Its masks hold a size of at most %1.</source>
        <translation>Mask-nya hanya menampung ukuran sampai %1.</translation>
    </message>
    <message>
        <source>A path needs a square to start from, such as e6.</source>
        <translation>Lintasan memerlukan petak awal, misalnya e6.</translation>
    </message>
    <message>
        <source>expanded</source>
        <translation>diekspansi</translation>
    </message>
    <message>
        <source>shortest</source>
        <translation>terpendek</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n turn(s).</source>
        <translation>
            <numerusform>Terpecahkan dalam %Ln putaran.</numerusform>
        </translation>
    </message>
    <message>
        <source>Squares on which the knight may not land, such as &quot;c3 d4&quot;.</source>
        <translation>Petak yang tidak boleh ditempati kuda, misalnya &quot;c3 d4&quot;.</translation>
    </message>
    <message>
        <source>%1 comes after the end of the graph.</source>
        <translation>%1 muncul setelah akhir graf.</translation>
    </message>
    <message>
        <source>The value must be text.</source>
        <translation>Nilainya harus berupa teks.</translation>
    </message>
    <message>
        <source>On a board four squares wide, a tour must begin and end on the two outer lines.</source>
        <translation>Pada papan selebar empat petak, tur harus berawal dan berakhir di kedua lajur luar.</translation>
    </message>
    <message>
        <source>Fills the table of distances round by round, and counts the shortest paths.</source>
        <translation>Mengisi tabel jarak putaran demi putaran, dan menghitung banyaknya lintasan terpendek.</translation>
    </message>
    <message>
        <source>return dist[goal] and ways[goal]</source>
        <translation>kembalikan jarak[tujuan], cara[tujuan]</translation>
    </message>
    <message>
        <source>ways[s] ← ways[s] + ways[n]</source>
        <translation>cara[s] ← cara[s] + cara[n]</translation>
    </message>
    <message>
        <source>mark the start and put it in the queue</source>
        <translation>tandai simpul awal dan antrikan</translation>
    </message>
    <message>
        <source>F R, by branch and bound</source>
        <translation>F R, dengan branch and bound</translation>
    </message>
    <message>
        <source>call SEARCH(start); stop if nothing was cut off</source>
        <translation>panggil CARI(awal); stop jika tanpa pemangkasan</translation>
    </message>
    <message>
        <source>Tests each square of the next row, and takes a queen back when none is safe.</source>
        <translation>Menguji setiap petak di baris berikutnya, dan mengangkat ratu bila tidak ada yang aman.</translation>
    </message>
    <message>
        <source>Start from this puzzle&apos;s tab in a lab file.</source>
        <translation>Mulai dari tab teka-teki ini dalam berkas lab.</translation>
    </message>
    <message>
        <source>Permutations</source>
        <translation>Permutasi</translation>
    </message>
    <message>
        <source>n ← take the smallest f = g + h</source>
        <translation>n ← ambil f = g + h terkecil</translation>
    </message>
    <message>
        <source>This file was saved by a newer Puzzle Lab: its version is %1, and this one reads up to %2.</source>
        <translation>Berkas ini disimpan oleh Puzzle Lab yang lebih baru: versinya %1, sedangkan program ini hanya membaca sampai versi %2.</translation>
    </message>
    <message>
        <source>Peak frontier</source>
        <translation>Puncak simpul hidup</translation>
    </message>
    <message>
        <source>peak frontier</source>
        <translation>puncak simpul hidup</translation>
    </message>
</context>
<context>
    <name>lab::ZoomView</name>
    <message>
        <source>Fit</source>
        <translation>Paskan</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Perbesar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Perkecil</translation>
    </message>
</context>
<context>
    <name>lab::MainWindow</name>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Baru</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Pengaturan…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edit</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Berkas</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>B&amp;antuan</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>U&amp;langi</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Keluar</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Simpan</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Urungkan</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Tampilan</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagram</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>Puzzle Lab</source>
        <translation>Puzzle Lab</translation>
    </message>
    <message>
        <source>&amp;Copy the solution</source>
        <translation>&amp;Salin solusi</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Simpan seb&amp;agai…</translation>
    </message>
    <message>
        <source>What the counts mean</source>
        <translation>Arti setiap hitungan</translation>
    </message>
    <message>
        <source>Puzzle Lab %1, a debugger for search algorithms.

Free software under the GNU General Public License, version 3. Built with Qt %2.</source>
        <translation>Puzzle Lab %1, debugger untuk algoritma pencarian.

Perangkat lunak bebas di bawah GNU General Public License, versi 3. Dibuat dengan Qt %2.</translation>
    </message>
    <message>
        <source>Light theme</source>
        <translation>Tema terang</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>B&amp;uka…</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Layar penuh</translation>
    </message>
    <message>
        <source>Enlarge or shrink them</source>
        <translation>Perbesar atau perkecil ketiganya</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Buka yang &amp;terakhir</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Pohon ruang status</translation>
    </message>
    <message>
        <source>System theme</source>
        <translation>Tema sistem</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Ekspor</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Pencarian</translation>
    </message>
    <message>
        <source>About Puzzle Lab</source>
        <translation>Tentang Puzzle Lab</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Tema gelap</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>&amp;Contoh</translation>
    </message>
</context>
<context>
    <name>lab::SolutionPanel</name>
    <message>
        <source>Copy</source>
        <translation>Salin</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>a number of %1 digits</source>
        <translation>bilangan %1 digit</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Ekspor</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Putar</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solusi</translation>
    </message>
    <message>
        <source>Play the solution on the board.</source>
        <translation>Putar solusi di papan.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Mencari…</translation>
    </message>
</context>
<context>
    <name>lab::GraphWidget</name>
    <message>
        <source>Cost</source>
        <translation>Biaya</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Gambar</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Tujuan</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Geser</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Click the goal. Click it again for a traversal with no goal.</source>
        <translation>Klik simpul tujuan. Klik lagi untuk traversal tanpa tujuan.</translation>
    </message>
    <message>
        <source>Set the cost…</source>
        <translation>Atur biaya…</translation>
    </message>
    <message>
        <source>Estimate h</source>
        <translation>Taksiran h</translation>
    </message>
    <message>
        <source>Another node is already called %1.</source>
        <translation>Sudah ada simpul lain bernama %1.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Awal</translation>
    </message>
    <message>
        <source>Set the estimate h…</source>
        <translation>Atur taksiran h…</translation>
    </message>
    <message>
        <source>Click a node or an edge to delete it.</source>
        <translation>Klik simpul atau sisi untuk menghapusnya.</translation>
    </message>
    <message>
        <source>move the start</source>
        <translation>pindahkan simpul awal</translation>
    </message>
    <message>
        <source>%1 and %2 are already connected.</source>
        <translation>%1 dan %2 sudah terhubung.</translation>
    </message>
    <message>
        <source>Double-click to add the first node, or open a graph.</source>
        <translation>Klik ganda untuk menambah simpul pertama, atau buka graf.</translation>
    </message>
    <message>
        <source>Click to add a node. Drag from a node to connect it.</source>
        <translation>Klik untuk menambah simpul. Seret dari simpul untuk menghubungkannya.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Ganti nama…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>No goal</source>
        <translation>Tanpa tujuan</translation>
    </message>
    <message>
        <source>set a cost</source>
        <translation>atur biaya</translation>
    </message>
    <message>
        <source>add a node</source>
        <translation>tambah simpul</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>Tambah simpul</translation>
    </message>
    <message>
        <source>move a node</source>
        <translation>geser simpul</translation>
    </message>
    <message>
        <source>Drag a node. Double-click to add, rename or set a cost. Right-click for more.</source>
        <translation>Seret simpul. Klik ganda untuk menambah, mengganti nama, atau mengatur biaya. Klik kanan untuk lainnya.</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Balik arah</translation>
    </message>
    <message>
        <source>Make it the goal</source>
        <translation>Jadikan tujuan</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Mulai dari sini</translation>
    </message>
    <message>
        <source>move the goal</source>
        <translation>pindahkan tujuan</translation>
    </message>
    <message>
        <source>connect two nodes</source>
        <translation>hubungkan dua simpul</translation>
    </message>
    <message>
        <source>delete an edge</source>
        <translation>hapus sisi</translation>
    </message>
    <message>
        <source>set an estimate</source>
        <translation>atur taksiran</translation>
    </message>
    <message>
        <source>reverse an edge</source>
        <translation>balik arah sisi</translation>
    </message>
    <message>
        <source>delete a node</source>
        <translation>hapus simpul</translation>
    </message>
    <message>
        <source>Click the node to start from.</source>
        <translation>Klik simpul awal.</translation>
    </message>
    <message>
        <source>rename a node</source>
        <translation>ganti nama simpul</translation>
    </message>
</context>
<context>
    <name>lab::TreeView</name>
    <message>
        <source>Fold</source>
        <translation>Lipat</translation>
    </message>
    <message>
        <source>Fold finished subtrees. Click a triangle to open it; right-click a node to fold it.</source>
        <translation>Lipat subpohon yang sudah selesai. Klik segitiga untuk membukanya; klik kanan simpul untuk melipatnya.</translation>
    </message>
    <message>
        <source>%1, %2, at depth %3: %4. Click to go to step %5.</source>
        <translation>%1, %2, pada kedalaman %3: %4. Klik untuk ke langkah %5.</translation>
    </message>
    <message>
        <source>A folded subtree. Click to open it.</source>
        <translation>Subpohon terlipat. Klik untuk membukanya.</translation>
    </message>
    <message>
        <source>Keep the current node in view.</source>
        <translation>Jaga agar simpul saat ini tetap terlihat.</translation>
    </message>
    <message>
        <source>Click to go there.</source>
        <translation>Klik untuk ke sana.</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Ikuti</translation>
    </message>
    <message>
        <source>Pruned</source>
        <translation>Dipangkas</translation>
    </message>
    <message>
        <source>A folded subtree with a solution in it. Click to open it.</source>
        <translation>Subpohon terlipat yang berisi solusi. Klik untuk membukanya.</translation>
    </message>
    <message>
        <source>Show every pruned successor, not only those of the current node.</source>
        <translation>Tampilkan semua suksesor yang dipangkas, bukan hanya milik simpul saat ini.</translation>
    </message>
    <message>
        <source>The fast solver records no steps. Choose another algorithm to see its tree.</source>
        <translation>Pemecah cepat tidak merekam langkah. Pilih algoritma lain untuk melihat pohonnya.</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Pohon ruang status</translation>
    </message>
</context>
<context>
    <name>lab::KnightWidget</name>
    <message>
        <source>Goal</source>
        <translation>Tujuan</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Blokir</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Awal</translation>
    </message>
    <message>
        <source>Move it yourself</source>
        <translation>Coba sendiri</translation>
    </message>
    <message>
        <source>move the start</source>
        <translation>pindahkan petak awal</translation>
    </message>
    <message>
        <source>Click a dot to move there, or the knight to take a move back.</source>
        <translation>Klik titik untuk pindah ke sana, atau kuda untuk membatalkan gerakan.</translation>
    </message>
    <message>
        <source>Click the square to go to.</source>
        <translation>Klik petak tujuan.</translation>
    </message>
    <message>
        <source>block squares</source>
        <translation>blokir petak</translation>
    </message>
    <message>
        <source>move the goal</source>
        <translation>pindahkan tujuan</translation>
    </message>
    <message>
        <source>free squares</source>
        <translation>bebaskan petak</translation>
    </message>
    <message>
        <source>Click the square to start from.</source>
        <translation>Klik petak awal.</translation>
    </message>
    <message>
        <source>Click squares to block or free them, or drag a piece.</source>
        <translation>Klik petak untuk memblokir atau membukanya, atau seret bidak.</translation>
    </message>
</context>
<context>
    <name>lab::CubeWidget</name>
    <message>
        <source>Hint</source>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Putar</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Warnai</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Ulang</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Jarak</translation>
    </message>
    <message>
        <source>Drag a sticker or press a face&apos;s letter. Drag the 3D view to spin it.</source>
        <translation>Seret stiker atau tekan huruf sisi. Seret tampilan 3D untuk memutarnya.</translation>
    </message>
    <message>
        <source>So this node on a shortest solution was passed over.</source>
        <translation>Karena itu simpul pada solusi terpendek ini terlewatkan.</translation>
    </message>
    <message>
        <source>Any cube, each as likely as another.</source>
        <translation>Kubus mana pun, dengan peluang yang sama.</translation>
    </message>
    <message numerus="yes">
        <source>Try %1: it begins a shortest solution, of %n turn(s).</source>
        <translation>
            <numerusform>Coba %1: itu awal solusi terpendek, yang terdiri atas %Ln putaran.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is no real cube yet. Finish painting it, or press Reset.</source>
        <translation>Kubus ini belum sah. Selesaikan pewarnaan, atau tekan Ulang.</translation>
    </message>
    <message>
        <source>reset the cube</source>
        <translation>atur ulang kubus</translation>
    </message>
    <message>
        <source>Why longer?</source>
        <translation>Mengapa?</translation>
    </message>
    <message>
        <source>The cube is already solved.</source>
        <translation>Kubus sudah selesai.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Acak</translation>
    </message>
    <message>
        <source>Go to the node whose estimate was more than its true distance.</source>
        <translation>Buka simpul yang taksirannya melebihi jarak sebenarnya.</translation>
    </message>
    <message>
        <source>turn the cube</source>
        <translation>putar kubus</translation>
    </message>
    <message>
        <source>Show how many turns the cube on the board is from solved.</source>
        <translation>Tampilkan berapa putaran lagi hingga kubus di papan selesai.</translation>
    </message>
    <message>
        <source>paint the cube</source>
        <translation>warnai kubus</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) from solved</source>
        <translation>
            <numerusform>%Ln putaran lagi</numerusform>
        </translation>
    </message>
    <message>
        <source>solved</source>
        <translation>selesai</translation>
    </message>
    <message>
        <source>Name the next turn of a shortest solution.</source>
        <translation>Sebutkan putaran berikutnya dari solusi terpendek.</translation>
    </message>
    <message>
        <source>Pick a colour, and click the stickers to enter a real cube.</source>
        <translation>Pilih warna, lalu klik stiker untuk memasukkan kubus Anda.</translation>
    </message>
    <message>
        <source>scramble the cube</source>
        <translation>acak kubus</translation>
    </message>
    <message>
        <source>Go back to the solved cube.</source>
        <translation>Kembali ke kubus yang selesai.</translation>
    </message>
    <message>
        <source>change a colour</source>
        <translation>ubah warna</translation>
    </message>
</context>
<context>
    <name>lab::QueensWidget</name>
    <message>
        <source>Hint</source>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>The gallery shows boards up to a size of %1.</source>
        <translation>Galeri menampilkan papan sampai ukuran %1.</translation>
    </message>
    <message>
        <source>Take your queens off the board.</source>
        <translation>Angkat semua ratu Anda dari papan.</translation>
    </message>
    <message>
        <source>Gallery…</source>
        <translation>Galeri…</translation>
    </message>
    <message>
        <source>Next solution</source>
        <translation>Solusi berikut</translation>
    </message>
    <message>
        <source>place a queen</source>
        <translation>taruh ratu</translation>
    </message>
    <message>
        <source>show a solution</source>
        <translation>tampilkan solusi</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Lengkapi</translation>
    </message>
    <message>
        <source>Looking for a solution that keeps your queens…</source>
        <translation>Mencari solusi yang mempertahankan ratu Anda…</translation>
    </message>
    <message>
        <source>complete the queens</source>
        <translation>lengkapi ratu</translation>
    </message>
    <message>
        <source>Ten seconds were not enough to find a solution or to rule one out.</source>
        <translation>Sepuluh detik tidak cukup untuk menemukan solusi atau memastikan solusinya tidak ada.</translation>
    </message>
    <message>
        <source>look for all solutions</source>
        <translation>cari semua solusi</translation>
    </message>
    <message>
        <source>Try %1: there is a solution with it and all of your queens.</source>
        <translation>Coba %1: ada solusi dengan petak itu dan semua ratu Anda.</translation>
    </message>
    <message>
        <source>No solution keeps all of these queens. Take one off.</source>
        <translation>Tidak ada solusi yang memuat semua ratu ini. Angkat salah satu.</translation>
    </message>
    <message>
        <source>Go on to the next solution (N).</source>
        <translation>Lanjut ke solusi berikutnya (N).</translation>
    </message>
    <message>
        <source>This board has no solution.</source>
        <translation>Papan ini tidak memiliki solusi.</translation>
    </message>
    <message>
        <source>Click a square to place a queen of your own, or to take it off.</source>
        <translation>Klik petak untuk menaruh ratu Anda sendiri, atau mengangkatnya.</translation>
    </message>
    <message>
        <source>clear the board</source>
        <translation>kosongkan papan</translation>
    </message>
    <message>
        <source>Place the queens that are missing.</source>
        <translation>Taruh ratu yang masih kurang.</translation>
    </message>
    <message>
        <source>All solutions, grouped by symmetry.</source>
        <translation>Semua solusi, dikelompokkan menurut simetri.</translation>
    </message>
    <message>
        <source>Your queens are already a solution.</source>
        <translation>Ratu Anda sudah membentuk solusi.</translation>
    </message>
    <message>
        <source>Show a square that keeps a solution within reach.</source>
        <translation>Tunjukkan petak yang masih memungkinkan solusi.</translation>
    </message>
    <message>
        <source>remove a queen</source>
        <translation>angkat ratu</translation>
    </message>
</context>
<context>
    <name>lab::LabFiles</name>
    <message>
        <source>Open</source>
        <translation>Buka</translation>
    </message>
    <message>
        <source>Lab files (*.lab)</source>
        <translation>Berkas lab (*.lab)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Semua berkas (*)</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Pekerjaan belum disimpan</translation>
    </message>
    <message>
        <source>Save the lab</source>
        <translation>Simpan lab</translation>
    </message>
    <message>
        <source>This lab has changes that are not saved. Save them?</source>
        <translation>Ada perubahan di lab ini yang belum disimpan. Simpan?</translation>
    </message>
</context>
<context>
    <name>lab::SetupPanel</name>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Ukuran</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Pengaturan…</translation>
    </message>
    <message>
        <source>open a file</source>
        <translation>buka berkas</translation>
    </message>
    <message>
        <source>Search settings: %1</source>
        <translation>Pengaturan pencarian: %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Semua berkas (*)</translation>
    </message>
    <message>
        <source>Open or generate</source>
        <translation>Buka atau buat</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algoritma</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Contoh</translation>
    </message>
    <message>
        <source>Goal test, ties, seed and limits</source>
        <translation>Uji tujuan, aturan seri, seed, dan batas</translation>
    </message>
    <message>
        <source>generate a puzzle</source>
        <translation>buat teka-teki</translation>
    </message>
</context>
<context>
    <name>lab::TransportBar</name>
    <message>
        <source>Step</source>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Hentikan</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Kecepatan</translation>
    </message>
    <message>
        <source>step %1 of %2 recorded</source>
        <translation>langkah %1 dari %2 terekam</translation>
    </message>
    <message>
        <source>Steps a second ([ and ])</source>
        <translation>Langkah per detik ([ dan ])</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Ke awal</translation>
    </message>
    <message>
        <source>Compare all algorithms</source>
        <translation>Bandingkan semua algoritma</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Putar atau jeda</translation>
    </message>
    <message>
        <source>How far one step goes (V)</source>
        <translation>Seberapa jauh satu langkah (V)</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Percepat</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>Membuka…</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Perlambat</translation>
    </message>
    <message>
        <source>Size of a step</source>
        <translation>Ukuran langkah</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1 per detik</translation>
    </message>
    <message>
        <source>Leap back</source>
        <translation>Lompat mundur</translation>
    </message>
    <message>
        <source>%1 visited, %2</source>
        <translation>%1 dikunjungi, %2</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>langkah %1 dari %2</translation>
    </message>
    <message>
        <source>step %1 of %2 so far</source>
        <translation>langkah %1 dari %2 sejauh ini</translation>
    </message>
    <message>
        <source>Leap forward</source>
        <translation>Lompat maju</translation>
    </message>
    <message>
        <source>Each visit</source>
        <translation>Tiap kunjungan</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Maju selangkah</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Ke akhir</translation>
    </message>
    <message>
        <source>Each successor or each visit</source>
        <translation>Tiap suksesor atau tiap kunjungan</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Mundur selangkah</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Tercepat</translation>
    </message>
    <message>
        <source>Each successor</source>
        <translation>Tiap suksesor</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>Cari lagi</translation>
    </message>
</context>
<context>
    <name>lab::ChartPanel</name>
    <message>
        <source>Stop</source>
        <translation>Hentikan</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagram</translation>
    </message>
    <message>
        <source>Run the algorithm once with each choice, or A* if it uses no estimate.</source>
        <translation>Jalankan algoritma sekali untuk tiap pilihan, atau A* jika ia tidak memakai taksiran.</translation>
    </message>
    <message>
        <source>Compare all</source>
        <translation>Bandingkan</translation>
    </message>
    <message>
        <source>Run every algorithm on this puzzle. Each gets the time limit, or two seconds if there is none.</source>
        <translation>Jalankan semua algoritma pada teka-teki ini. Masing-masing diberi waktu sesuai batas waktu, atau dua detik jika tidak diatur.</translation>
    </message>
    <message>
        <source>Each algorithm that you run adds a bar. Compare all runs the rest.</source>
        <translation>Tiap algoritma yang dijalankan menambah satu batang. Bandingkan semua menjalankan sisanya.</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>Isi diagram</translation>
    </message>
</context>
<context>
    <name>lab::BoardWidget</name>
    <message>
        <source>Board</source>
        <translation>Papan</translation>
    </message>
</context>
<context>
    <name>lab::PuzzleTab</name>
    <message>
        <source>Chart</source>
        <translation>Diagram</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>Give the chart, the tree and the steps most of the window (E).</source>
        <translation>Berikan sebagian besar jendela untuk diagram, pohon, dan langkah (E).</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Pohon</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>Pseudocode</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Perbesar</translation>
    </message>
</context>
<context>
    <name>lab::FrontierPanel</name>
    <message>
        <source>empty</source>
        <translation>kosong</translation>
    </message>
    <message>
        <source>first %1 of %2</source>
        <translation>%1 pertama dari %2</translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%Ln simpul</numerusform>
        </translation>
    </message>
    <message>
        <source>bound %1</source>
        <translation>batas %1</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Simpul hidup</translation>
    </message>
</context>
<context>
    <name>lab::Workbench</name>
    <message>
        <source>open an example</source>
        <translation>buka contoh</translation>
    </message>
    <message>
        <source>The solution, before its first move.</source>
        <translation>Solusi, sebelum gerakan pertama.</translation>
    </message>
    <message>
        <source>The solution, move %1 of %2: %3.</source>
        <translation>Solusi, gerakan %1 dari %2: %3.</translation>
    </message>
    <message>
        <source>open a compared run</source>
        <translation>buka hasil perbandingan</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Mencari…</translation>
    </message>
</context>
<context>
    <name>lab::StepTableView</name>
    <message>
        <source>Step table</source>
        <translation>Tabel langkah</translation>
    </message>
</context>
<context>
    <name>lab::ExportMenu</name>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Ekspor</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Picture of the chart…</source>
        <translation>Gambar diagram…</translation>
    </message>
    <message>
        <source>Picture of the tree…</source>
        <translation>Gambar pohon…</translation>
    </message>
    <message>
        <source>Every step with its sentence…</source>
        <translation>Setiap langkah dan penjelasannya…</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation>SVG (*.svg)</translation>
    </message>
    <message>
        <source>Solution…</source>
        <translation>Solusi…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Ekspor</translation>
    </message>
    <message>
        <source>Step table…</source>
        <translation>Tabel langkah…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Mengekspor…</translation>
    </message>
    <message>
        <source>Picture of the board…</source>
        <translation>Gambar papan…</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Teks (*.txt)</translation>
    </message>
</context>
<context>
    <name>lab::CubeControls</name>
    <message>
        <source>Change colour…</source>
        <translation>Ubah warna…</translation>
    </message>
    <message>
        <source>Choose how the selected colour is drawn.</source>
        <translation>Pilih tampilan warna yang dipilih.</translation>
    </message>
</context>
<context>
    <name>lab::OptionForm</name>
    <message>
        <source>change %1</source>
        <translation>ubah %1</translation>
    </message>
</context>
<context>
    <name>lab::GalleryDialog</name>
    <message>
        <source>Only some are shown: %1</source>
        <translation>Hanya sebagian yang ditampilkan: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%Ln solusi</numerusform>
        </translation>
    </message>
    <message>
        <source>Each row is one solution, turned and mirrored. Click one to put it on the board.</source>
        <translation>Setiap baris adalah satu solusi yang diputar dan dicerminkan. Klik salah satu untuk menaruhnya di papan.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Mencari…</translation>
    </message>
    <message numerus="yes">
        <source>Solutions for %n queen(s)</source>
        <translation>
            <numerusform>Solusi untuk %Ln ratu</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lab::CensusView</name>
    <message>
        <source>Distances</source>
        <translation>Jarak</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Menghitung…</translation>
    </message>
    <message>
        <source>How many cubes are each number of turns from solved.</source>
        <translation>Banyaknya kubus menurut jumlah putaran hingga selesai.</translation>
    </message>
</context>
<context>
    <name>lab::PseudocodeView</name>
    <message>
        <source>Pseudocode</source>
        <translation>Pseudocode</translation>
    </message>
</context>
</TS>
